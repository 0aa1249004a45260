schema_version: 1
title: An invented table
study: study2022invented
table: table.csv
source: Table 2
contrasts:
  - {kind: pair, label: Both pairs, estimand: tuned_vs_base, hypothesis: H1, protocol: {metric: r}}
  - {kind: per_tenfold_parameters, label: Sizes, where: {tuned: "no"}, of: [small, large], parameters: [1e8, 1e9], pool: false}
