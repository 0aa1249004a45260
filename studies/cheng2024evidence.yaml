# yaml-language-server: $schema=../schemas/study.json
schema_version: 1
key: cheng2024evidence
reference: '6'
citation:
  title: Evidence from fMRI Supports a Two-Phase Abstraction Process in Language Models
  authors: [Emily Cheng, Richard J. Antonello]
  year: 2024
  venue: UniReps 2024 workshop
  arxiv: '2409.05771'
themes: [information_content]
datasets: [lebel2023]
participants: 3
models: [opt, pythia]
fields:
  modality: text
  methods: [encoding, temporal]
sources:
  participants:
    source: A third party's notes on arXiv:2409.05771
    evidence: secondary
ratings:
  published:
    H1:
      verdict: agreement
      basis: Alignment grew over training as the middle layers formed higher-dimensional representations.
      source: López-Cardona et al. (2025), Section 4.1
    H2: neutral
    H3: neutral
    H4:
      verdict: strong_agreement
      basis: The best-aligned layers were mostly the middle ones, where intrinsic dimension is highest.
      source: López-Cardona et al. (2025), Section 5
  audit:
    H1:
      verdict: agreement
      basis: Table 3's verdict stands on the review's account of alignment growing over training,
        which is not a comparison of sizes.
      source: López-Cardona et al. (2025), Section 4.1
      evidence: review
    H2:
      verdict: not_tested
      basis: No comparison of models trained on more and fewer tasks appears in the abstract
        or the review.
      source: https://www.sciencestack.ai/paper/2409.05771
      evidence: abstract
    H3:
      verdict: not_tested
      basis: No comparison of multimodal with unimodal models appears in the abstract or the
        review.
      source: https://www.sciencestack.ai/paper/2409.05771
      evidence: abstract
    H4:
      verdict: strong_agreement
      basis: Intermediate layers beat output layers, and scores followed intrinsic dimension
        across depth.
      source: https://www.sciencestack.ai/paper/2409.05771
      evidence: abstract
risk_of_bias:
  audit:
    leaky_splits: unclear
    layer_choice: unclear
    no_baseline: unclear
effects:
  - hypothesis: H4
    estimand: score_vs_intrinsic_dimension
    label: OPT-125M
    value: 0.91
    printed: '0.91'
    over: layers
    datasets: [lebel2023]
    source: A third party's notes on arXiv:2409.05771
    evidence: secondary
  - hypothesis: H4
    estimand: score_vs_intrinsic_dimension
    label: OPT-1.3B
    value: 0.96
    printed: '0.96'
    over: layers
    datasets: [lebel2023]
    source: A third party's notes on arXiv:2409.05771
    evidence: secondary
  - hypothesis: H4
    estimand: score_vs_intrinsic_dimension
    label: OPT-13B
    value: 0.85
    printed: '0.85'
    over: layers
    datasets: [lebel2023]
    source: A third party's notes on arXiv:2409.05771
    evidence: secondary
  - hypothesis: H4
    estimand: score_vs_intrinsic_dimension
    label: Pythia-6.9B
    value: 0.9
    printed: '0.90'
    over: layers
    datasets: [lebel2023]
    source: A third party's notes on arXiv:2409.05771
    evidence: secondary
  - hypothesis: H4
    estimand: peak_layer
    label: OPT-1.3B
    value: 17
    printed: layer 17
    datasets: [lebel2023]
    source: A third party's notes on arXiv:2409.05771
    evidence: secondary
  - hypothesis: H4
    estimand: peak_depth
    label: OPT-1.3B
    value: 0.708
    printed: layer 17
    datasets: [lebel2023]
    source: A third party's notes on arXiv:2409.05771
    evidence: secondary
    note: The best layer's number over the model's 24 blocks.
corrections:
  - field: citation
    printed: Antonello and Cheng.
    reason: Cheng is first on arXiv. The workshop version was not seen.
