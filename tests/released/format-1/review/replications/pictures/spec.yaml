schema_version: 1
title: Simulated responses to grey squares
purpose: exploration
dataset: squares
data: {kind: items, stimuli: stimuli.csv, responses: r.csv}
features:
  pixels: {kind: confounds}
protocol: {folds: 3}
