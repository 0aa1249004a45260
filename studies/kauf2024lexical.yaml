# yaml-language-server: $schema=../schemas/study.json
schema_version: 1
key: kauf2024lexical
reference: '14'
citation:
  title: Lexical-Semantic Content, Not Syntactic Structure, Is the Main Contributor to ANN-Brain Similarity
    of fMRI Responses in the Language Network
  authors: [Carina Kauf, Greta Tuckute, Roger Levy, Jacob Andreas, Evelina Fedorenko]
  year: 2024
  venue: Neurobiology of Language 5(1):7-42
  doi: 10.1162/nol_a_00116
  preprint_doi: 10.1101/2023.05.05.539646
  code: https://github.com/carina-kauf/perturbed-neural-nlp
themes: [information_content]
datasets: [pereira2018-sentences]
models: [gpt2-xl]
fields:
  modality: text
  methods: [encoding]
  metric: linear encoding predictivity
  validation: shuffled
  validation_detail: Four of five configurations split by sentence, so a passage can be on both sides;
    one control splits by passage.
sources:
  validation:
    source: carina-kauf/perturbed-neural-nlp:analysis/configurations.json
    evidence: author_repo
ratings:
  published:
    H1: neutral
    H2: neutral
    H3: neutral
    H4:
      verdict: strong_agreement
      basis: The review names it, without detail, among studies whose models peak in intermediate
        layers.
      source: López-Cardona et al. (2025), Section 5
  audit:
    H1:
      verdict: not_tested
      basis: No comparison of models of different size or capability appears in the abstract
        or the review.
      source: https://direct.mit.edu/nol/article/5/1/7/116784/Lexical-Semantic-Content-Not-Syntactic-Structure
      evidence: abstract
    H2:
      verdict: not_tested
      basis: No comparison of models trained on more and fewer tasks appears in the abstract
        or the review.
      source: https://direct.mit.edu/nol/article/5/1/7/116784/Lexical-Semantic-Content-Not-Syntactic-Structure
      evidence: abstract
    H3:
      verdict: not_tested
      basis: No comparison of multimodal with unimodal models appears in the abstract or the
        review.
      source: https://direct.mit.edu/nol/article/5/1/7/116784/Lexical-Semantic-Content-Not-Syntactic-Structure
      evidence: abstract
    H4:
      verdict: disagreement
      basis: The authors' saved curve for GPT2-XL dips lowest near blocks 15-18 and peaks
        at block 45 of 48; the paper's body was not read.
      source: carina-kauf/perturbed-neural-nlp:analysis/ANN_to_brain_across_layers_and_vs_embSpace.ipynb
      evidence: author_repo
risk_of_bias:
  audit:
    leaky_splits:
      risk: high
      basis: Four of five configurations split by sentence, so a passage can be on both sides; one
        control splits by passage.
      source: carina-kauf/perturbed-neural-nlp:analysis/configurations.json
    layer_choice: unclear
    no_baseline: unclear
effects:
  - hypothesis: H4
    estimand: peak_layer
    label: GPT2-XL on intact sentences, of 48 blocks
    value: 45
    printed: encoder.h.44
    datasets: [pereira2018-sentences]
    source: carina-kauf/perturbed-neural-nlp:analysis/supplementary_analyses/ANN_to_brain_across_benchmarks_bestIntactLayer.ipynb
    evidence: author_repo
    caveats: [leaky]
    note: The printed name counts blocks from 0.
  - hypothesis: H4
    estimand: peak_depth
    label: GPT2-XL on intact sentences
    value: 0.938
    printed: encoder.h.44
    datasets: [pereira2018-sentences]
    source: carina-kauf/perturbed-neural-nlp:analysis/supplementary_analyses/ANN_to_brain_across_benchmarks_bestIntactLayer.ipynb
    evidence: derived
    caveats: [leaky]
    note: Block 45 over the model's 48.
  - estimand: score_level
    label: GPT2-XL with passage context, split by sentence
    value: 0.352717
    printed: 0.352717 (scaled MAD 0.045185)
    datasets: [pereira2018-sentences]
    protocol:
      metric: median predictivity
      split: by sentence
    source: carina-kauf/perturbed-neural-nlp:analysis/supplementary_analyses/ANN_to_brain_cvByPassage.ipynb
    evidence: author_repo
    caveats: [leaky]
  - estimand: score_level
    label: GPT2-XL without passage context, split by sentence
    value: 0.262592
    printed: 0.262592 (scaled MAD 0.040933)
    datasets: [pereira2018-sentences]
    protocol:
      metric: median predictivity
      split: by sentence
    source: carina-kauf/perturbed-neural-nlp:analysis/supplementary_analyses/ANN_to_brain_cvByPassage.ipynb
    evidence: author_repo
    caveats: [leaky]
  - estimand: score_level
    label: GPT2-XL with passage context, split by passage
    value: 0.09813
    printed: 0.09813 (scaled MAD 0.050681)
    datasets: [pereira2018-sentences]
    protocol:
      metric: median predictivity
      split: by passage
    source: carina-kauf/perturbed-neural-nlp:analysis/supplementary_analyses/ANN_to_brain_cvByPassage.ipynb
    evidence: author_repo
corrections:
  - field: ratings
    printed: Section 5 counts the study among those with a peak in intermediate layers.
    reason: The authors' notebooks put GPT2-XL's best layer at block 45 of 48, on a U-shaped curve.
      The paper's body was not read.
  - field: methods
    printed: Section 3.3 lists it under no method.
    reason: Its code is an encoding benchmark, which makes 24 encoding studies where the review says
      22.
  - field: citation
    printed: The 2023 bioRxiv preprint.
    reason: Published in Neurobiology of Language in 2024.
