# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Size series on Pie Man
note: >-
  Two variants control for width. After Lin, Zhu and Schuler (2025), one takes the gain over the
  mean of three untrained twins. The other projects every model to one width, which must be far
  below the number of training rows to change anything.
dataset: pieman
regions: [most reliable tenth]
features:
  gpt2: {kind: text, model: openai-community/gpt2, twins: 3}
  gpt2-medium: {kind: text, model: openai-community/gpt2-medium, twins: 3}
  gpt2-large: {kind: text, model: openai-community/gpt2-large, twins: 3}
  pythia-70m: {kind: text, model: EleutherAI/pythia-70m, twins: 3}
  pythia-160m: {kind: text, model: EleutherAI/pythia-160m, twins: 3}
  pythia-410m: {kind: text, model: EleutherAI/pythia-410m, twins: 3}
  gpt2-untrained: {kind: untrained, of: gpt2}
  gpt2-medium-untrained: {kind: untrained, of: gpt2-medium}
  gpt2-large-untrained: {kind: untrained, of: gpt2-large}
  pythia-70m-untrained: {kind: untrained, of: pythia-70m}
  pythia-160m-untrained: {kind: untrained, of: pythia-160m}
  pythia-410m-untrained: {kind: untrained, of: pythia-410m}
variants:
  over-twin: {subtract_twin: true}
  one-width: {width: 32}
contrasts:
  - kind: per_tenfold_parameters
    family: GPT-2
    of: [gpt2, gpt2-medium, gpt2-large]
    hypothesis: H1
  - kind: per_tenfold_parameters
    family: Pythia
    of: [pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H1
  - kind: per_tenfold_parameters
    family: GPT-2
    of: [gpt2, gpt2-medium, gpt2-large]
    depth: 0.5
    estimand: per_tenfold_parameters_halfway
    hypothesis: H1
  - kind: per_tenfold_parameters
    family: Pythia
    of: [pythia-70m, pythia-160m, pythia-410m]
    depth: 0.5
    estimand: per_tenfold_parameters_halfway
    hypothesis: H1
  - {kind: per_tenfold_perplexity, family: GPT-2, of: [gpt2, gpt2-medium, gpt2-large]}
  - {kind: per_tenfold_perplexity, family: Pythia, of: [pythia-70m, pythia-160m, pythia-410m]}
  - kind: interior_vs_last
    of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H4
  - kind: interior_vs_first
    of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H4
  - kind: middle_vs_last
    of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H4
  - kind: middle_vs_first
    of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H4
  - kind: peak_depth
    of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H4
  - {kind: pair, of: gpt2, over: gpt2-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: gpt2-medium, over: gpt2-medium-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: gpt2-large, over: gpt2-large-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: pythia-70m, over: pythia-70m-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: pythia-160m, over: pythia-160m-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: pythia-410m, over: pythia-410m-untrained, estimand: trained_vs_untrained}
