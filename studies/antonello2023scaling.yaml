# yaml-language-server: $schema=../schemas/study.json
schema_version: 1
key: antonello2023scaling
reference: '7'
citation:
  title: Scaling laws for language encoding models in fMRI
  authors: [Richard J. Antonello, Aditya R. Vaidya, Alexander G. Huth]
  year: 2023
  venue: NeurIPS 2023
  arxiv: '2305.11863'
  code: https://github.com/HuthLab/encoding-model-scaling-laws
themes: [scaling, modality_differences]
datasets: [lebel2023]
participants: 3
models: [opt, llama, hubert, wavlm, whisper]
fields:
  modality: text_speech
  methods: [encoding, temporal]
  metric: voxelwise correlation on held-out data, summarised as mean signed r²
  validation: contiguous
  validation_detail: Whole stories are held out.
sources:
  metric:
    source: Readers' questions on Figure 1 in HuthLab/encoding-model-scaling-laws
    evidence: secondary
  validation:
    source: MohammadErfan-Jabbari/brain-alignment:docs/literature/canonical/antonello-2023_scaling-laws-fmri-encoding.md
    evidence: secondary
ratings:
  published:
    H1:
      verdict: strong_agreement
      basis: Prediction of brain activity rose with the logarithm of model size.
      source: López-Cardona et al. (2025), Section 4.1
    H2: neutral
    H3: neutral
    H4:
      verdict: agreement
      basis: OPT peaked at about three quarters of its depth and LLaMA earlier, while Whisper's encoder
        kept improving to its end.
      source: López-Cardona et al. (2025), Section 5
  audit:
    H1:
      verdict: strong_agreement
      basis: Prediction improved by about 15% from 125M to 30B parameters, roughly in step
        with log size.
      source: https://ar5iv.labs.arxiv.org/html/2305.11863
      evidence: abstract
    H2:
      verdict: not_tested
      basis: No comparison of models trained on more and fewer tasks appears in the abstract
        or the review.
      source: https://ar5iv.labs.arxiv.org/html/2305.11863
      evidence: abstract
    H3:
      verdict: not_tested
      basis: No comparison of multimodal with unimodal models appears in the abstract or the
        review.
      source: https://ar5iv.labs.arxiv.org/html/2305.11863
      evidence: abstract
    H4:
      verdict: agreement
      basis: Table 3's verdict stands on the review's account of peaks before the last layer
        in OPT and LLaMA, although Whisper's encoder improved to its end.
      source: López-Cardona et al. (2025), Section 5
      evidence: review
risk_of_bias:
  audit:
    leaky_splits: unclear
    layer_choice: unclear
    no_baseline: unclear
effects:
  - hypothesis: H1
    estimand: total_gain_over_sizes
    label: Gain from 125M to 30B parameters
    value: 15
    printed: ~15%
    n: 3
    over: participants
    datasets: [lebel2023]
    protocol:
      metric: voxelwise encoding performance, best layer
      split: whole stories held out
    source: https://ar5iv.labs.arxiv.org/html/2305.11863
    evidence: abstract
    note: The abstract calls the measure correlation, while Figure 1 plots mean signed r²,
      so the scale of this percentage is uncertain.
  - hypothesis: H1
    estimand: per_tenfold_parameters
    label: Language models
    parameters: [125000000, 30000000000]
    value: 4.4
    given_as: percent_gain
    squared: true
    printed: roughly 4.4%
    n: 3
    over: participants
    datasets: [lebel2023]
    protocol:
      metric: voxelwise encoding performance, best layer
      split: whole stories held out
    source: MohammadErfan-Jabbari/brain-alignment:docs/literature/canonical/antonello-2023_scaling-laws-fmri-encoding.md
    evidence: secondary
    pool: false
    note: The squared scale is inferred, as the paper's body was not read. The gain is in
      "encoding performance", which readers' questions in the authors' repository show to
      be the voxel mean of r·|r| in Figure 1. The abstract and the notes say correlation;
      if they are right, the log ratio is twice as large.
  - hypothesis: H1
    estimand: per_tenfold_parameters
    label: Whisper
    modality: audio
    value: 32.2
    given_as: percent_gain
    squared: true
    printed: 32.2%
    n: 3
    over: participants
    datasets: [lebel2023]
    protocol:
      metric: voxelwise encoding performance, best layer
      split: whole stories held out
    source: MohammadErfan-Jabbari/brain-alignment:docs/literature/canonical/antonello-2023_scaling-laws-fmri-encoding.md
    evidence: secondary
    pool: false
    note: The squared scale is inferred as for the language models, with the same doubt.
  - hypothesis: H1
    estimand: score_vs_log_size
    label: OPT
    value: 0.91
    printed: r = 0.91
    over: models
    datasets: [lebel2023]
    protocol:
      metric: voxelwise encoding performance, best layer
      split: whole stories held out
    source: MohammadErfan-Jabbari/brain-alignment:docs/literature/canonical/antonello-2023_scaling-laws-fmri-encoding.md
    evidence: secondary
    note: The number of sizes in the fit was not seen.
  - hypothesis: H1
    estimand: score_vs_log_size
    label: Whisper
    modality: audio
    value: 0.991
    printed: r = 0.991
    over: models
    datasets: [lebel2023]
    protocol:
      metric: voxelwise encoding performance, best layer
      split: whole stories held out
    source: MohammadErfan-Jabbari/brain-alignment:docs/literature/canonical/antonello-2023_scaling-laws-fmri-encoding.md
    evidence: secondary
    note: The number of sizes in the fit was not seen.
  - estimand: gain_per_tenfold_brain_data
    label: OPT-125M, by number of training stories
    value: 122
    printed: 122%, with a fit of r = 0.989
    datasets: [lebel2023]
    protocol:
      metric: voxelwise encoding performance, best layer
      split: whole stories held out
    source: MohammadErfan-Jabbari/brain-alignment:docs/literature/canonical/antonello-2023_scaling-laws-fmri-encoding.md
    evidence: secondary
  - hypothesis: H4
    estimand: peak_depth
    label: OPT models
    value: 0.75
    printed: roughly 3/4
    datasets: [lebel2023]
    protocol:
      metric: voxelwise encoding performance, best layer
      split: whole stories held out
    source: MohammadErfan-Jabbari/brain-alignment:docs/literature/canonical/antonello-2023_scaling-laws-fmri-encoding.md
    evidence: secondary
    note: LLaMA peaks earlier.
corrections:
  - field: ratings
    printed: Section 4.1 mentions the volume of training data without saying whose.
    reason: The paper's data-scaling law concerns fMRI data, not pretraining text.
  - field: models
    printed: Table 2 cites the Llama 2 paper of July 2023.
    reason: The study was first posted in May 2023 and uses the first LLaMA.
