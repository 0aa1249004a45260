# Written by `litreview replicate`.
schema_version: 1
spec:
  schema_version: 1
  title: Simulated responses to grey squares
  purpose: exploration
  dataset: squares
  data:
    participants: ['1']
    responses:
      file: r.csv
      transpose: false
    kind: items
    stimuli: stimuli.csv
    rdms: []
  regions: []
  features:
    pixels:
      scored: true
      kind: confounds
      use: []
      language: en
  controls: true
  measure:
    kind: encoding
    metric: r
    against: []
    neighbours: 10
  protocol:
    start_token: true
    final_norm: true
    context: 512
    bidirectional_context: 32
    standardise: true
    remove_confounds: false
    subtract_twin: false
    split: grouped
    folds: 3
    gap: 5
    tuning: folds
    alphas:
      low: 1.0
      high: 10000000.0
      count: 15
    score: per_fold
  variants: {}
  contrasts: []
  seed: 0
spec_digest: 69adb9948462ceb8d01ccf269115f63281f108a9801a284de3e7c19a95f13d0d
scores_digest: fb13aa1897ce7862ec0b74265d8f87ae32ba5abd09978bee37d848e70cb7ac75
complete: true
failures: {}
warnings: []
data:
  citation: No citation given
  description: the review's own files
  rows: 12
  targets: 1
  targets_set_aside: 0
  checksums:
    stimuli.csv: 0cc39c157f160281d69442d6eefc59b01489ee4ac75f7424ff5195bc1ed1214a
    image files: 918da580e94e24c024165520f24e413a1d0cd4b6ff9d48c964c75bf461efabf9
    r.csv: d6ae7093ccda8013503bf3a58e1d973f9f56156b871e8672185a4010218e2d11
  behavioural: false
models: {}
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
device: cpu
maps: []
effects: []
