# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Vision-language models on Alice
dataset: alice
regions: [all six]
features:
  # Each pair has one architecture, so one twin serves both.
  smolvlm: {kind: text, model: HuggingFaceTB/SmolVLM-256M-Instruct, twins: 0}
  smollm2-instruct: {kind: text, model: HuggingFaceTB/SmolLM2-135M-Instruct}
  smolvlm-500m: {kind: text, model: HuggingFaceTB/SmolVLM-500M-Instruct, twins: 0}
  smollm2-360m-instruct: {kind: text, model: HuggingFaceTB/SmolLM2-360M-Instruct}
contrasts:
  - kind: pair
    of: smolvlm
    over: smollm2-instruct
    estimand: multimodal_vs_unimodal
    hypothesis: H3
    also_differs: >-
      SmolVLM is shown no images here. Its text model is SmolLM2-Instruct after further training, so
      it has also seen more text and more instructions.
  - kind: pair
    of: smolvlm-500m
    over: smollm2-360m-instruct
    estimand: multimodal_vs_unimodal
    hypothesis: H3
    also_differs: >-
      SmolVLM is shown no images here. Its text model is SmolLM2-Instruct after further training, so
      it has also seen more text and more instructions.
  - {kind: interior_vs_last, of: [smolvlm, smolvlm-500m], hypothesis: H4}
  - {kind: interior_vs_first, of: [smolvlm, smolvlm-500m], hypothesis: H4}
  - {kind: middle_vs_last, of: [smolvlm, smolvlm-500m], hypothesis: H4}
  - {kind: middle_vs_first, of: [smolvlm, smolvlm-500m], hypothesis: H4}
  - {kind: peak_depth, of: [smolvlm, smolvlm-500m], hypothesis: H4}
