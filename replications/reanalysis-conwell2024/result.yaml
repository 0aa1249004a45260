# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Conwell et al.'s scores on our scales
  study: conwell2024large
  table:
    file: scores-conwell2024
  source: https://github.com/ColinConwell/DeepNSD, publication/figure_data
  contrasts:
    - kind: pair
      of: [CLIP-S, CLIP-B, CLIP-L]
      hypothesis: H3
      where:
        metric: [wrsa]
      label: CLIP over SimCLR in three ViT sizes, voxel-encoding RSA
      estimand: multimodal_vs_unimodal
      protocol:
        metric: voxel-encoding RSA
        split: layers chosen on held-out images
      over: [SimCLR-S, SimCLR-B, SimCLR-L]
    - kind: pair
      of: [SLIP-S, SLIP-B, SLIP-L]
      hypothesis: H3
      where:
        metric: [wrsa]
      label: SLIP over SimCLR in three ViT sizes, voxel-encoding RSA
      estimand: multimodal_vs_unimodal
      protocol:
        metric: voxel-encoding RSA
        split: layers chosen on held-out images
      over: [SimCLR-S, SimCLR-B, SimCLR-L]
    - kind: pair
      of: [CLIP-S, CLIP-B, CLIP-L]
      hypothesis: H3
      where:
        metric: [crsa]
      label: CLIP over SimCLR in three ViT sizes, classical RSA
      estimand: multimodal_vs_unimodal
      protocol:
        metric: classical RSA
        split: layers chosen on held-out images
      pool: false
      note: The same models and participants under a second metric.
      over: [SimCLR-S, SimCLR-B, SimCLR-L]
    - kind: pair
      of: [SLIP-S, SLIP-B, SLIP-L]
      hypothesis: H3
      where:
        metric: [crsa]
      label: SLIP over SimCLR in three ViT sizes, classical RSA
      estimand: multimodal_vs_unimodal
      protocol:
        metric: classical RSA
        split: layers chosen on held-out images
      pool: false
      note: The same models and participants under a second metric.
      over: [SimCLR-S, SimCLR-B, SimCLR-L]
    - kind: ranking_stability
      where:
        metric: [wrsa]
      label: Models of Figures 2 to 4, voxel-encoding RSA
      note: The paper uses all 224 models; scores by participant are published for these only.
    - kind: ranking_stability
      where:
        metric: [crsa]
      label: Models of Figures 2 to 4, classical RSA
      note: The paper uses all 224 models; scores by participant are published for these only.
chosen: [schema_version, table.file]
engine: 3
data:
  citation: https://github.com/ColinConwell/DeepNSD, publication/figure_data
  description: a table of scores
  rows: 848
  checksums:
    Figure2.csv: 661f029a353237f92c39d4314d088bfa1d67bcb3fb3e93f09d67d3e5f6af70ec
    Figure3.csv: 40966b33b09ce5e2680800a68ee9045a39ca14c9b24a613225fde32483055366
    Figure4A.csv: 7ba41759429de71c73f547948ee287522ffbeb5e4134630dfd2c0d59696c9105
    Figure4B.csv: c00fa0722115c83dae615218e015511baed1a8226d6f734359c3ebb7bb43f13f
scoring:
  primary: {}
versions:
  litreview: 0.1.0
files:
  scores.csv: 94749ddd9cb05560200cf7b9b8615c975431f7cb7d03a7490c7248575e431f6b
  replicates.csv.gz: 208eeb4d315e4ebc116b4a7af88396f619ada9f7b30e54db04254594e2d3d7c7
checksum: 2fa49d892e466343fda839a71102d32a54b2b38a738bf5732c04189e5c067cca
