# yaml-language-server: $schema=../schemas/study.json
schema_version: 1
key: negi2025brain
reference: '27'
citation:
  title: Brain-Informed Fine-Tuning for Improved Multilingual Understanding in Language Models
  authors: [Anuja Negi, Subba Reddy Oota, Anwar O. Nunez-Elizalde, Manish Gupta, Fatma Deniz]
  year: 2025
  venue: NeurIPS 2025
  preprint_doi: 10.1101/2025.07.07.662360
  code: https://github.com/denizenslab/brain-informed-fine-tuning
themes: [brain_tuning]
datasets: [chen2024, deniz2019, lebel2023]
participants: 6
models: [bert, mbert, xlm-r, xglm, llama3.2]
fields:
  modality: text
  methods: [encoding, temporal, brain_tuning]
  metric: voxelwise Pearson r
  validation: contiguous
  validation_detail: 7 stories tune the model, 3 fit the encoding model and 1 tests it.
sources:
  datasets:
    source: https://openreview.net/forum?id=JPogehP8By
    evidence: paper_text_copy
  validation:
    source: https://openreview.net/forum?id=JPogehP8By
    evidence: paper_text_copy
ratings:
  published:
    H1: neutral
    H2:
      verdict: agreement
      basis: Multilingual models beat monolingual ones, which the review credits to pretraining more
        than to tuning on brain data.
      source: López-Cardona et al. (2025), Section 4.2
    H3: neutral
    H4: neutral
  audit:
    H1:
      verdict: not_tested
      basis: No comparison of models of different size or capability appears in the paper's
        results on encoding or the review.
      source: https://openreview.net/forum?id=JPogehP8By
      evidence: paper_text_copy
    H2:
      verdict: agreement
      basis: The authors report a modest gain from brain-tuning in all six participants, though
        their count of voxels sets the best of three tuned models against one base.
      source: https://openreview.net/forum?id=JPogehP8By
      evidence: paper_text_copy
    H3:
      verdict: not_tested
      basis: No comparison of multimodal with unimodal models appears in the paper's results
        on encoding or the review.
      source: https://openreview.net/forum?id=JPogehP8By
      evidence: paper_text_copy
    H4:
      verdict: agreement
      basis: The authors report that layer 7, of 12 in their BERT models, predicted validation
        data best, in a remark on methods with no test.
      source: https://openreview.net/forum?id=JPogehP8By
      evidence: paper_text_copy
risk_of_bias:
  audit:
    leaky_splits:
      risk: low
      basis: 7 stories tune the model, 3 fit the encoding model and 1 tests it.
      source: https://openreview.net/forum?id=JPogehP8By
    layer_choice:
      risk: low
      basis: The layer was chosen on validation data.
      source: https://openreview.net/forum?id=JPogehP8By
    no_baseline: unclear
effects:
  - hypothesis: H2
    estimand: share_of_voxels_improved
    label: Best of three tuned variants against the base
    printed: 76-84% of well-predicted voxels
    n: 6
    over: participants
    datasets: [chen2024]
    protocol:
      metric: voxelwise Pearson r
      split: one story held out
    source: https://openreview.net/forum?id=JPogehP8By
    evidence: paper_text_copy
    note: If the four models were interchangeable, one of the three would win in 75% of voxels.
  - hypothesis: H2
    estimand: extent_of_gain
    label: Largest gain from brain-tuning
    value: 0.15
    printed: maximum Δr ≈ 0.15
    datasets: [chen2024]
    protocol:
      metric: voxelwise Pearson r
      split: one story held out
    source: https://openreview.net/forum?id=JPogehP8By
    evidence: paper_text_copy
  - hypothesis: H2
    estimand: extent_of_gain
    label: Gain in semantic areas after tuning on another participant's data
    printed: Δr ≈ 0.03-0.05
    datasets: [chen2024]
    protocol:
      metric: voxelwise Pearson r
      split: one story held out
    source: https://openreview.net/forum?id=JPogehP8By
    evidence: paper_text_copy
  - hypothesis: H4
    estimand: peak_layer
    label: Best layer on validation data; the BERT models have 12
    value: 7
    printed: layer 7
    datasets: [chen2024]
    source: https://openreview.net/forum?id=JPogehP8By
    evidence: paper_text_copy
  - hypothesis: H4
    estimand: peak_depth
    label: The BERT models, on validation data
    value: 0.583
    printed: layer 7
    datasets: [chen2024]
    source: https://openreview.net/forum?id=JPogehP8By
    evidence: derived
    note: The best layer's number over the models' 12 blocks.
corrections:
  - field: ratings
    printed: Section 4.2 calls the gains from tuning small and inconsistent.
    reason: The NeurIPS version calls them modest but consistent in all six participants. The preprint
      that the review cites was not read.
  - field: datasets
    printed: Table 2 gives Moth Radio Hour (Huth et al. 2016).
    reason: That supplied only the stories. The recordings are of six bilingual readers from Chen
      et al. (2024).
  - field: citation
    printed: The four-author bioRxiv preprint.
    reason: Published at NeurIPS 2025 with a fifth author.
note: The six participants are the bilingual readers, who give the main results on encoding.
  Three monolingual controls, one from Deniz et al. (2019) and two from LeBel et al. (2023),
  supply other targets for tuning.
