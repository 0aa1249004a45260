schema_version: 1
title: A released review
question: Everything here is invented or simulated.
hypotheses:
  H1: {name: size, statement: Larger models score higher., needs: [tuned_vs_base]}
  H4: {name: depth, statement: Middle layers score highest., needs: [middle_vs_last]}
scale:
  disagreement: {label: disagreement, score: -1}
  agreement: {label: agreement, score: 1}
raters:
  own: {name: the first rater}
estimands:
  tuned_vs_base: {label: a tuned model over its base, scale: log_ratio}
  middle_vs_last: {label: middle layers over the last, scale: log_ratio}
  per_tenfold_parameters: {label: slope over size, scale: log_ratio}
  gain: {label: a gain in r, scale: difference}
searches:
  example: {source: An invented search}
