# yaml-language-server: $schema=../../schemas/spec.json
schema_version: 1
title: Whisper's encoder against wav2vec 2.0 on natural sounds
dataset: natural-sounds
features:
  whisper: {kind: audio, model: openai/whisper-base}
  wav2vec2: {kind: audio, model: facebook/wav2vec2-base-960h}
variants:
  unscaled: {standardise: false}
contrasts:
  - kind: pair
    of: whisper
    over: wav2vec2
    estimand: multimodal_vs_unimodal
    hypothesis: H3
    pool: false
    also_differs: >-
      An unmatched pair, and so only a check. Both learned from audio and text, since this wav2vec
      2.0 checkpoint was fine-tuned on transcripts. They differ in architecture, size, input
      (spectrogram against waveform) and training data.
  - {kind: interior_vs_last, of: [whisper, wav2vec2], hypothesis: H4}
  - {kind: interior_vs_first, of: [whisper, wav2vec2], hypothesis: H4}
  - {kind: middle_vs_last, of: [whisper, wav2vec2], hypothesis: H4}
  - {kind: middle_vs_first, of: [whisper, wav2vec2], hypothesis: H4}
  - {kind: peak_depth, of: [whisper, wav2vec2], hypothesis: H4}
