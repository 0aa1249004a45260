# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Instruction tuning on the LeBel stories
dataset: lebel2023
controls: false  # The SmolLM2 models have one architecture, so one twin serves both.
features:
  smollm2-instruct: {kind: text, model: HuggingFaceTB/SmolLM2-135M-Instruct}
  smollm2: {kind: text, model: HuggingFaceTB/SmolLM2-135M}
  smollm2-untrained: {kind: untrained, of: smollm2-instruct}
  confounds: {kind: confounds}
protocol:
  depths: 7
  # To fit two cores: one projected width, windows that overlap little, and few alphas.
  width: 128
  kept_context: 32
  alphas: {low: 1e3, high: 1e7, count: 7}
contrasts:
  - kind: pair
    of: smollm2-instruct
    over: smollm2
    estimand: instruction_tuned_vs_base
    hypothesis: H2
    also_differs: Each model gets its own start token, and neither gets a chat template.
  - {kind: middle_vs_last, of: [smollm2-instruct, smollm2], hypothesis: H4}
  - {kind: middle_vs_first, of: [smollm2-instruct, smollm2], hypothesis: H4}
