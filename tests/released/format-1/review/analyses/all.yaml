schema_version: 1
title: All
votes: {checks: [fragility]}
pool:
  - {estimand: tuned_vs_base}
