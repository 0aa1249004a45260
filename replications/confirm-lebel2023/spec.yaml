# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Confirmation on 78 unseen LeBel stories
note: >-
  Written and committed before any response to these stories was read, and run once. The predictions
  come from the 15 stories of lebel2023, at a width of 128. The listeners are the same three, so
  each prediction is judged by its 95% interval over new stories for them, and says nothing of other
  people. An estimand's effects are averaged within folds. A prediction is confirmed if the interval
  lies within its range, refuted if wholly outside it, and otherwise undecided. None counts unless
  the trained models beat zero and the confound baseline. H1 stands or falls by its first
  prediction, and H4 by its first two together.
purpose: confirmation
dataset: lebel2023-further
features:
  gpt2: {kind: text, model: openai-community/gpt2, twins: 0}
  gpt2-medium: {kind: text, model: openai-community/gpt2-medium, twins: 0}
  pythia-70m: {kind: text, model: EleutherAI/pythia-70m}
  pythia-160m: {kind: text, model: EleutherAI/pythia-160m}
  pythia-410m: {kind: text, model: EleutherAI/pythia-410m}
  smollm2: {kind: text, model: HuggingFaceTB/SmolLM2-135M, twins: 0}
  smollm2-instruct: {kind: text, model: HuggingFaceTB/SmolLM2-135M-Instruct, twins: 0}
  smolvlm: {kind: text, model: HuggingFaceTB/SmolVLM-256M-Instruct, twins: 0}
  pythia-70m-untrained: {kind: untrained, of: pythia-70m}
  pythia-160m-untrained: {kind: untrained, of: pythia-160m}
  pythia-410m-untrained: {kind: untrained, of: pythia-410m}
variants:
  over-twin: {subtract_twin: true}  # Only the Pythias have twins.
contrasts:
  - {kind: per_tenfold_parameters, family: GPT-2, of: [gpt2, gpt2-medium], hypothesis: H1}
  - kind: per_tenfold_parameters
    family: Pythia
    of: [pythia-70m, pythia-160m, pythia-410m]
    hypothesis: H1
  - kind: per_tenfold_parameters
    family: GPT-2
    of: [gpt2, gpt2-medium]
    depth: 0.5
    estimand: per_tenfold_parameters_halfway
    hypothesis: H1
  - kind: per_tenfold_parameters
    family: Pythia
    of: [pythia-70m, pythia-160m, pythia-410m]
    depth: 0.5
    estimand: per_tenfold_parameters_halfway
    hypothesis: H1
  - kind: pair
    of: smollm2-instruct
    over: smollm2
    estimand: instruction_tuned_vs_base
    hypothesis: H2
    also_differs: Each model gets its own start token, and neither gets a chat template.
  - kind: pair
    of: smolvlm
    over: smollm2-instruct
    estimand: multimodal_vs_unimodal
    hypothesis: H3
    also_differs: >-
      SmolVLM is shown no images here. Its text model is SmolLM2-Instruct after further training, so
      it has also seen more text and more instructions.
  - kind: interior_vs_last
    of: [gpt2, gpt2-medium, pythia-70m, pythia-160m, pythia-410m, smollm2, smollm2-instruct, smolvlm]
    hypothesis: H4
  - kind: interior_vs_first
    of: [gpt2, gpt2-medium, pythia-70m, pythia-160m, pythia-410m, smollm2, smollm2-instruct, smolvlm]
    hypothesis: H4
  - kind: middle_vs_last
    of: [gpt2, gpt2-medium, pythia-70m, pythia-160m, pythia-410m, smollm2, smollm2-instruct, smolvlm]
    hypothesis: H4
  - kind: middle_vs_first
    of: [gpt2, gpt2-medium, pythia-70m, pythia-160m, pythia-410m, smollm2, smollm2-instruct, smolvlm]
    hypothesis: H4
  - kind: peak_depth
    of: [gpt2, gpt2-medium, pythia-70m, pythia-160m, pythia-410m, smollm2, smollm2-instruct, smolvlm]
    hypothesis: H4
  - {kind: pair, of: pythia-70m, over: pythia-70m-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: pythia-160m, over: pythia-160m-untrained, estimand: trained_vs_untrained}
  - {kind: pair, of: pythia-410m, over: pythia-410m-untrained, estimand: trained_vs_untrained}
predictions:
  # Larger models align better: by an amount that matters, at one depth too, and not by width alone.
  - {hypothesis: H1, estimand: per_tenfold_parameters, above: 0, participants: recorded}
  - {hypothesis: H1, estimand: per_tenfold_parameters, above: 5, participants: recorded}
  - {hypothesis: H1, estimand: per_tenfold_parameters_halfway, above: 0, participants: recorded}
  - hypothesis: H1
    estimand: per_tenfold_parameters
    variant: over-twin
    above: 0
    participants: recorded
  # Against H2: instruction tuning changes too little to matter.
  - hypothesis: H2
    estimand: instruction_tuned_vs_base
    above: -5
    below: 5
    participants: recorded
  # Against H3: training on images brings no gain that matters.
  - {hypothesis: H3, estimand: multimodal_vs_unimodal, below: 5, participants: recorded}
  # An interior layer beats both ends, and the middle third does so too.
  - {hypothesis: H4, estimand: interior_vs_last, above: 0, participants: recorded}
  - {hypothesis: H4, estimand: interior_vs_first, above: 0, participants: recorded}
  - {hypothesis: H4, estimand: middle_vs_last, above: 0, participants: recorded}
  - {hypothesis: H4, estimand: middle_vs_first, above: 0, participants: recorded}
