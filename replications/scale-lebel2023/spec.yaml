# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Size series on the LeBel stories
note: >-
  The recording behind Antonello et al.'s scaling law. Every model is projected to one width.
  After Lin and Schuler, a variant takes the gain over an untrained twin.
dataset: lebel2023
features:
  gpt2: {kind: text, model: openai-community/gpt2}
  gpt2-medium: {kind: text, model: openai-community/gpt2-medium}
  gpt2-large: {kind: text, model: openai-community/gpt2-large}
  pythia-70m: {kind: text, model: EleutherAI/pythia-70m}
  pythia-160m: {kind: text, model: EleutherAI/pythia-160m}
  pythia-410m: {kind: text, model: EleutherAI/pythia-410m}
  gpt2-untrained: {kind: untrained, of: gpt2}
  gpt2-medium-untrained: {kind: untrained, of: gpt2-medium}
  gpt2-large-untrained: {kind: untrained, of: gpt2-large}
  pythia-70m-untrained: {kind: untrained, of: pythia-70m}
  pythia-160m-untrained: {kind: untrained, of: pythia-160m}
  pythia-410m-untrained: {kind: untrained, of: pythia-410m}
protocol:
  depths: 7
  # To fit two cores: one projected width, windows that overlap little, and few alphas.
  width: 128
  kept_context: 32
  alphas: {low: 1e3, high: 1e7, count: 7}
variants:
  over-twin: {subtract_twin: true}
contrasts:
  - kind: per_tenfold_parameters
    family: GPT-2
    of: [gpt2, gpt2-medium, gpt2-large]
    hypothesis: H1
  - kind: per_tenfold_parameters
    family: Pythia
    of: [pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H1
  - kind: per_tenfold_perplexity
    family: GPT-2
    of: [gpt2, gpt2-medium, gpt2-large]
  - kind: per_tenfold_perplexity
    family: Pythia
    of: [pythia-70m, pythia-160m, pythia-410m]
  - kind: middle_vs_last
    of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H4
  - kind: middle_vs_first
    of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H4
  - {kind: pair, of: gpt2, over: gpt2-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: gpt2-medium, over: gpt2-medium-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: gpt2-large, over: gpt2-large-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: pythia-70m, over: pythia-70m-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: pythia-160m, over: pythia-160m-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: pythia-410m, over: pythia-410m-untrained, estimand: trained_vs_untrained}
