# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Size series on Pie Man
  note: 'After Lin and Schuler, two variants control for width: the gain over an untrained twin, and
    every model projected to one width.'
  purpose: evidence
  dataset: pieman
  regions: [most reliable tenth]
  features:
    gpt2:
      kind: text
      scored: true
      model: openai-community/gpt2
    gpt2-medium:
      kind: text
      scored: true
      model: openai-community/gpt2-medium
    gpt2-large:
      kind: text
      scored: true
      model: openai-community/gpt2-large
    pythia-70m:
      kind: text
      scored: true
      model: EleutherAI/pythia-70m
    pythia-160m:
      kind: text
      scored: true
      model: EleutherAI/pythia-160m
    pythia-410m:
      kind: text
      scored: true
      model: EleutherAI/pythia-410m
    gpt2-untrained:
      kind: untrained
      scored: true
      of: gpt2
    gpt2-medium-untrained:
      kind: untrained
      scored: true
      of: gpt2-medium
    gpt2-large-untrained:
      kind: untrained
      scored: true
      of: gpt2-large
    pythia-70m-untrained:
      kind: untrained
      scored: true
      of: pythia-70m
    pythia-160m-untrained:
      kind: untrained
      scored: true
      of: pythia-160m
    pythia-410m-untrained:
      kind: untrained
      scored: true
      of: pythia-410m
    confounds:
      kind: confounds
      scored: true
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
    depths: 7
    standardise: true
    remove_confounds: false
    subtract_twin: false
    split: grouped
    folds: 10
    gap: 5
    tuning: folds
    alphas:
      low: 1.0
      high: 10000000.0
      count: 15
    score: per_fold
  variants:
    over-twin:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      depths: 7
      standardise: true
      remove_confounds: false
      subtract_twin: true
      split: grouped
      folds: 10
      gap: 5
      tuning: folds
      alphas:
        low: 1.0
        high: 10000000.0
        count: 15
      score: per_fold
    one-width:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      depths: 7
      standardise: true
      remove_confounds: false
      subtract_twin: false
      width: 192
      split: grouped
      folds: 10
      gap: 5
      tuning: folds
      alphas:
        low: 1.0
        high: 10000000.0
        count: 15
      score: per_fold
  contrasts:
    - kind: per_tenfold_parameters
      of: [gpt2, gpt2-medium, gpt2-large]
      hypothesis: H1
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: GPT-2
      each_against: []
    - kind: per_tenfold_parameters
      of: [pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H1
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: Pythia
      each_against: []
    - kind: per_tenfold_perplexity
      of: [gpt2, gpt2-medium, gpt2-large]
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: GPT-2
      each_against: []
    - kind: per_tenfold_perplexity
      of: [pythia-70m, pythia-160m, pythia-410m]
      regions: []
      where: {}
      datasets: []
      pool: true
      parameters: []
      family: Pythia
      each_against: []
    - kind: middle_vs_last
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: middle_vs_first
      of: [gpt2, gpt2-medium, gpt2-large, pythia-70m, pythia-160m, pythia-410m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
    - kind: pair
      of: [gpt2]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [gpt2-untrained]
    - kind: pair
      of: [gpt2-medium]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [gpt2-medium-untrained]
    - kind: pair
      of: [gpt2-large]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [gpt2-large-untrained]
    - kind: pair
      of: [pythia-70m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [pythia-70m-untrained]
    - kind: pair
      of: [pythia-160m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [pythia-160m-untrained]
    - kind: pair
      of: [pythia-410m]
      regions: []
      where: {}
      estimand: trained_vs_untrained
      datasets: []
      pool: true
      over: [pythia-410m-untrained]
  seed: 0
chosen: [schema_version, dataset, regions, features.gpt2.kind, features.gpt2.model, features.gpt2-medium.kind,
  features.gpt2-medium.model, features.gpt2-large.kind, features.gpt2-large.model, features.pythia-70m.kind,
  features.pythia-70m.model, features.pythia-160m.kind, features.pythia-160m.model, features.pythia-410m.kind,
  features.pythia-410m.model, features.gpt2-untrained.kind, features.gpt2-untrained.of, features.gpt2-medium-untrained.kind,
  features.gpt2-medium-untrained.of, features.gpt2-large-untrained.kind, features.gpt2-large-untrained.of,
  features.pythia-70m-untrained.kind, features.pythia-70m-untrained.of, features.pythia-160m-untrained.kind,
  features.pythia-160m-untrained.of, features.pythia-410m-untrained.kind, features.pythia-410m-untrained.of,
  protocol.depths, variants.over-twin.depths, variants.over-twin.subtract_twin, variants.one-width.depths,
  variants.one-width.width]
engine: 2
data:
  citation: Nastase et al. (2021), doi:10.1038/s41597-021-01033-3; parcels from Schmälzle et al. (2022),
    doi:10.1080/03637751.2022.2032229
  description: 62 listeners, one 7-minute story, 248 parcels
  rows: 300
  targets: 1860
  checksums:
    ts/sub-007_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: b66d198acdab02275c8dd80a0e91dbc803051d66b377c17b2ce178825ab50484
    ts/sub-009_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 515b50879021972d16adfe0622b22b0e155aa6a4b23994fb684d41dfb4bb6443
    ts/sub-017_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 9db50fd393238e62f7d46edada9b0a0cfbf5d1e2eab4f99852468a91dddb1e70
    ts/sub-018_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 7aabd0442209cb42d0829b355357b7f42c773b704c9f62259d89b4b229460d31
    ts/sub-019_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 81bf4d698e44b4cdf4ae0d7356fb8c7f624e38b2d580fb105264545cd972002e
    ts/sub-020_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 2ad69e6a6d4f6ec69d7196c03efd5a5fdb852a0ef27f474a810b1f5f150ebf2e
    ts/sub-021_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 9dc682fe137a62b75c8471e17b6b5ae5aeb94d87fe97f9dd202b15b253a2f9a3
    ts/sub-022_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 127c0ed90986961ea31feaf7c6f3ec056acf34ab4075fdddcf59071956fc9d6c
    ts/sub-023_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: a9a24018711b33f4875bccdc8661e32ee6645456f0dd9c21d75c85f48f49d6d6
    ts/sub-024_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 29908e85025d10570cc50babd66870e5b1dafb5518a6e35c6a60d97b9dfe197e
    ts/sub-025_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 2243099a5d2c6ba3c22ba36ce3f4dba47e49001abf9318e731d279710e28cdc8
    ts/sub-026_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: a07b39238b8750d6aedee083589fdacf4b90cc66ae04d2ce4b0dd5ff89f499be
    ts/sub-027_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 38adad381621e3c8843dc5f7825ec3300604d469e177f1e1c659644c60fb3519
    ts/sub-028_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 2ed83179f23e7cbd18c246df0f3a010a3c537808cb8bf6fb5c2353d320fbe955
    ts/sub-029_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 94396625f7352eb46f30ec4d5c0cb606d6114a847b5c71711ef8c0f65164da65
    ts/sub-030_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: cfa61ea16f9edb0b9177d29d7f1e7d918e1592f6d461c4391368ab27eeaa919f
    ts/sub-031_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: c5c41ef81d8896f4ce2e7b902cedebf46aa53b583cfefa0d1424b175d9381364
    ts/sub-032_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 104f91e237fa6c9355e3e789c5e6269ebae168c0dee86be5f61dd020f895bff7
    ts/sub-033_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 9955460f38a5472f071c874db27a5d757d247476fd2807c4fd4f271ab64b4209
    ts/sub-034_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 2ceb10f4d63d3df79c72b89f2171ad015a880e459cff547fd58b63d58d5d3225
    ts/sub-035_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 50ee180f6c8b42a9e184377c3f2087a2f4fcb8949d8ab1acdf8174956092b2be
    ts/sub-036_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: c2bd30ba26e4f5de3d4a4062e8fabe7934daccd177f31b0217da589b06512589
    ts/sub-037_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 6bf0ab3bc27303cb00b0edd28e481e4ea8d1f2fc57db112e614ab400677495e7
    ts/sub-038_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: a0056412efab1efacc5ad869ef054cee5131795cc84381939e97717ce9b32dbf
    ts/sub-039_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 5a96a6667d9c7e0bfc0b5397a4ffcdc50fe39fbc42074220aebf03bf89d5c343
    ts/sub-040_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 27ec3e6ca26a2b9a4266797553eb493708530f3b336af79c49d790ee47b505b9
    ts/sub-041_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: aa6d58874b2ade994a96c670837f70706ea77b87df986e854ae07cc21b2a4ccc
    ts/sub-042_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: d5ae8a22b2702010f94d884cddbbe9ea9528ddd10a0a0e2366a64db977288d23
    ts/sub-043_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: cfb8eae1b6d9306cc0c7ef93443a8d999821670949a4601d9d7c72cebe1d9aa9
    ts/sub-044_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: db87a1ad192509ca24284a8348fe75472dc1994e58a5e860c6ef17c5a4cc6115
    ts/sub-045_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 4bed5114c3919c4bc24ec901829832d0bef5b47f6c1e8c66a5cde01c52b9e8ad
    ts/sub-046_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 70a2c8c242e20811127851ca3a6954dd00d52ed78a0a1f38bef45dbcb773ea30
    ts/sub-047_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 9554b75a946cc365c8fce9488afaaae6b4934cdb7540ab7a086fdd710fd01018
    ts/sub-048_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: a26be722a94144520b3d9cb399f7eb390e1ba15c917b5cf394efedadfe6ebc76
    ts/sub-049_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 1816f409ff88c2a2b58c7bb1ef324929a8e256416d7c11c7be02521fd70817da
    ts/sub-050_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 254457778596c57b74e9427b3e1ff806e05d618f867361a8892533c46e3bfbaa
    ts/sub-051_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 2ff27f400308801dce0d747a10018d9aba60470b620fe885bca4d748c269460a
    ts/sub-052_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: adceb203b67456e6da9be3b42462d3664ce94382dfc44378527eb5f450fa695a
    ts/sub-053_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 7c498007a9474bee798f28ef3c24a66ef6b3eca1379961ffda2c5e1bc62a1a2c
    ts/sub-054_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: dfb7e2cd25b3b612eb884175599620277149d11689c36b3af4a819624d29cd94
    ts/sub-055_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 9ebe4ce36a679b556adb54cdc3ddd6515a32cd89b43cfe7d919ef2a39ea845e2
    ts/sub-056_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 58e963965f2f900000cedc4de716deb999564989ef804766aa45a24843979c78
    ts/sub-057_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: a6509752c1084c096e7692173dc9bd5f2acde54065bfd9ca286bd2006ccadbe9
    ts/sub-058_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: f0b663c6fe3d095312180ac8ed7ab36752a83a9a0fe04ac618b1c3c75ad4c705
    ts/sub-059_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 2b1ca03101bda855689b99260a5f14915909411afce9107cfed584ff9442227a
    ts/sub-060_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: b6995615ef14926548cd1f0cffd0cfd272762649ae24b6a0086e8e6e32f39c22
    ts/sub-061_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: dc49709a9bd875d813aaacf8c972138f89d484cff0edadba58d361a651159321
    ts/sub-062_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 1985830ce6f872471ccedd0a28d8b660aefaa8338bbcd382084a2fc58d056285
    ts/sub-063_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 9f86809915ec3c948b2843c49b46485056a57c2cd0e2b32a393d4c01683b8fd3
    ts/sub-064_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 0a8c25e60e9be7a3f01032295de1cf7341ca2ab01577e067b134f92eb8ce03f1
    ts/sub-065_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 2103bf5f95416e38344140af6a67902cd3237206fdcf660e664f9d0a15e29211
    ts/sub-066_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 1b06d8455595b845b632af3737cb0b8e618909efbcf00c152b3eb00a1d1230a2
    ts/sub-067_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: d2683e626d2f8450b82e36563204e03c0fc397de0849db606e8e9ced9b028ec3
    ts/sub-068_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: b4a0800fa5ebc5b43cd9397eef36e58cee175930fb672e717aeb88e6cbf21bcc
    ts/sub-069_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 8bd5da17f79eca04462f27aca74992e00b542e99f14902f253eb29de3464d24b
    ts/sub-070_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 98dfc95d47d79bf4a19b9606492c275b661d957cb26dd8507a32e00319092464
    ts/sub-071_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: f142fed8ad6a53ddb21d593fb74e81cf11865c851f227b1f2c1cf0254b4f7fc2
    ts/sub-072_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: ff0f33bb7e55bb3cbeb7c5229a99fdc028f9374068d06bb52cf6b5b7cc045cc5
    ts/sub-073_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: bd9e1df2b7c86b3d7867b8c28503a7c2dc3f9bdc7af31d8a98a8e7ce1ef481d7
    ts/sub-074_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: cb41b05febb5015d19c1fb31c723704ebfcf2a559f9527e45921c25604031da7
    ts/sub-075_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: 212c702adb0d0112c85bd3f6e33440a1bd355c8113db7b435ff1dbfbe93f89a6
    ts/sub-076_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: b9c09f6e49647b0154b85d9e2923a411123c8368c2d7b365577cf2eac3581b62
    ts/sub-077_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: dea973d4d191ef9ae3c282094d9153cedc36b911d0a6f4e60164c4046e9aada2
    ts/sub-078_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: bfec2493a3b7333a417a5c6c30d5d7a783b3398e13b92a7e5ad09282dcd81382
    ts/sub-079_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: fc1bb00ae0b387f592782adb4435e522d92ff8cc8960010b02bdb83a4a7476f7
    ts/sub-080_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: a4bc281e07cafec03911821e1aa06bb047d5731be588c89ca3ec558e51c83e02
    ts/sub-081_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: ed4655f54760389f2b1d23cd1fd0e475ffa26d23d3e978b11d745797b9ceb421
    ts/sub-082_task-pieman_space-MNI152NLin2009cAsym_LTR_Z_THP001_LP012_shen268_pauli16_aan9.npy: ee395e90349a49eeff7fff18c0e4095e1274469eb8c7ac444f6881c0dc920267
    scan_exclude.json: 0b34467d31b8c9f8a1269fbc1309bb7b546e9f75aa2930fcb7e5843422dc5cd9
    bert-brains/align.csv: 245360550091b22e299d8382a87d67c48e526c1d7525b283ad3d3b3211ef3808
models:
  gpt2:
    model: openai-community/gpt2
    revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e
    parameters: 124439808
    layers: 12
    width: 768
    perplexity: 65.57
  gpt2-medium:
    model: openai-community/gpt2-medium
    revision: 6dcaa7a952f72f9298047fd5137cd6e4f05f41da
    parameters: 354823168
    layers: 24
    width: 1024
    perplexity: 45.49
  gpt2-large:
    model: openai-community/gpt2-large
    revision: 32b71b12589c2f8d625668d2335a01cac3249519
    parameters: 774030080
    layers: 36
    width: 1280
    perplexity: 38.74
  pythia-70m:
    model: EleutherAI/pythia-70m
    revision: a39f36b100fe8a5377810d56c3f4789b9c53ac42
    parameters: 70426624
    layers: 6
    width: 512
    perplexity: 132.73
  pythia-160m:
    model: EleutherAI/pythia-160m
    revision: 50f5173d932e8e61f858120bcb800b97af589f46
    parameters: 162322944
    layers: 12
    width: 768
    perplexity: 82.9
  pythia-410m:
    model: EleutherAI/pythia-410m
    revision: 9879c9b5f8bea9051dcb0e68dff21493d67e9d4f
    parameters: 405334016
    layers: 24
    width: 1024
    perplexity: 47.77
versions:
  litreview: 0.1.0
  torch: 2.13.0+cpu
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.0.0
files:
  scores.csv: 2b7d3354e108600883c45fad27ec1e7946eed588a39af73188724e09d7f6dd56
stored_effects:
  - value: 0.436297
    se: 0.192575
    ci: [0.014491, 0.858104]
    df: 11.456
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.022444
      se: 0.00836438
      ci: [0.00408, 0.040808]
      df: 11.231
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: most reliable tenth
  - hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.035214
      se: 0.0171992
      ci: [-0.003042, 0.07347]
      df: 10.13
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: most reliable tenth
  - value: 1.486685
    se: 0.675774
    ci: [0.005723, 2.967647]
    df: 11.404
    estimand: per_tenfold_perplexity
    label: GPT-2, 124M to 774M
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.076007
      se: 0.0291777
      ci: [0.011877, 0.140138]
      df: 11.127
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: primary
    region: most reliable tenth
  - estimand: per_tenfold_perplexity
    label: Pythia, 70M to 405M
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.060285
      se: 0.0296701
      ci: [-0.005725, 0.126294]
      df: 10.112
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: primary
    region: most reliable tenth
  - value: 0.114491
    se: 0.249804
    ci: [-0.44186, 0.670842]
    df: 10.033
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.005208
      se: 0.0111814
      ci: [-0.0197, 0.030116]
      df: 10.017
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: most reliable tenth
  - value: 0.200924
    se: 0.257214
    ci: [-0.371621, 0.773469]
    df: 10.073
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.010243
      se: 0.0123236
      ci: [-0.017223, 0.037709]
      df: 9.98
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: primary
    region: most reliable tenth
  - value: 0.217394
    se: 0.19902
    ci: [-0.222449, 0.657237]
    df: 10.642
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.01199
      se: 0.0107752
      ci: [-0.011881, 0.035861]
      df: 10.444
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: primary
    region: most reliable tenth
  - value: 0.123899
    se: 0.322301
    ci: [-0.58548, 0.833278]
    df: 11.0
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.004377
      se: 0.0113721
      ci: [-0.020647, 0.029402]
      df: 11.019
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: primary
    region: most reliable tenth
    below_baseline: true
  - value: 0.042388
    se: 0.244775
    ci: [-0.490159, 0.574934]
    df: 12.159
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.001632
      se: 0.00929084
      ci: [-0.018562, 0.021827]
      df: 12.265
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: primary
    region: most reliable tenth
    below_baseline: true
  - value: 0.151394
    se: 0.260918
    ci: [-0.430405, 0.733192]
    df: 9.945
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.007991
      se: 0.0135483
      ci: [-0.022216, 0.038197]
      df: 9.954
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: primary
    region: most reliable tenth
  - value: 0.47657
    se: 0.192086
    ci: [0.06251, 0.89063]
    df: 13.289
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.01825
      se: 0.00605225
      ci: [0.005224, 0.031277]
      df: 13.497
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: primary
    region: most reliable tenth
  - value: 0.322852
    se: 0.144124
    ci: [0.011959, 0.633746]
    df: 13.196
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.015527
      se: 0.00614613
      ci: [0.002321, 0.028732]
      df: 13.743
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: primary
    region: most reliable tenth
  - value: 0.399684
    se: 0.147677
    ci: [0.083758, 0.715609]
    df: 14.394
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.020218
      se: 0.00720742
      ci: [0.004595, 0.035841]
      df: 12.585
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: primary
    region: most reliable tenth
  - value: 0.012328
    se: 0.234298
    ci: [-0.501416, 0.526072]
    df: 11.352
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.00046
      se: 0.00878789
      ci: [-0.018815, 0.019736]
      df: 11.32
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: primary
    region: most reliable tenth
    below_baseline: true
  - value: -0.083016
    se: 0.228999
    ci: [-0.591647, 0.425614]
    df: 10.239
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: -0.003405
      se: 0.00939723
      ci: [-0.024288, 0.017479]
      df: 10.196
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: primary
    region: most reliable tenth
    below_baseline: true
  - value: 0.143011
    se: 0.139406
    ci: [-0.164276, 0.450298]
    df: 10.867
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.007579
      se: 0.00732467
      ci: [-0.008537, 0.023695]
      df: 11.031
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: primary
    region: most reliable tenth
  - estimand: trained_vs_untrained
    label: gpt2 over gpt2-untrained
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.048924
      se: 0.0140423
      ci: [0.01861, 0.079239]
      df: 13.095
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2 over gpt2-untrained
    variant: primary
    region: most reliable tenth
  - estimand: trained_vs_untrained
    label: gpt2-medium over gpt2-medium-untrained
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.054708
      se: 0.0166196
      ci: [0.018112, 0.091304]
      df: 10.959
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium over gpt2-medium-untrained
    variant: primary
    region: most reliable tenth
  - estimand: trained_vs_untrained
    label: gpt2-large over gpt2-large-untrained
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.058165
      se: 0.0167708
      ci: [0.021243, 0.095087]
      df: 10.976
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large over gpt2-large-untrained
    variant: primary
    region: most reliable tenth
  - value: -0.27065
    se: 0.421538
    ci: [-1.194593, 0.653293]
    df: 11.39
    estimand: trained_vs_untrained
    label: pythia-70m over pythia-70m-untrained
    n: 62
    over: held-out stimuli and participants
    difference:
      value: -0.007453
      se: 0.0108466
      ci: [-0.031128, 0.016222]
      df: 11.81
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m over pythia-70m-untrained
    variant: primary
    region: most reliable tenth
    below_baseline: true
  - value: 0.060256
    se: 0.353987
    ci: [-0.719069, 0.839581]
    df: 10.976
    estimand: trained_vs_untrained
    label: pythia-160m over pythia-160m-untrained
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.002113
      se: 0.0126737
      ci: [-0.025832, 0.030058]
      df: 10.84
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m over pythia-160m-untrained
    variant: primary
    region: most reliable tenth
    below_baseline: true
  - value: 0.243243
    se: 0.310088
    ci: [-0.439755, 0.926241]
    df: 10.935
    estimand: trained_vs_untrained
    label: pythia-410m over pythia-410m-untrained
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.010953
      se: 0.013476
      ci: [-0.018692, 0.040598]
      df: 11.047
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m over pythia-410m-untrained
    variant: primary
    region: most reliable tenth
  - value: 0.219482
    se: 0.238839
    ci: [-0.29821, 0.737173]
    df: 12.59
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.0117
      se: 0.013148
      ci: [-0.017031, 0.040432]
      df: 11.69
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.024185
      se: 0.0247988
      ci: [-0.030997, 0.079367]
      df: 10.099
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.007045
      se: 0.0111009
      ci: [-0.017677, 0.031767]
      df: 10.037
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.010305
      se: 0.0121474
      ci: [-0.016752, 0.037363]
      df: 10.023
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: over-twin
    region: most reliable tenth
  - value: 0.393702
    se: 0.300638
    ci: [-0.268065, 1.05547]
    df: 10.991
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.011374
      se: 0.0104929
      ci: [-0.011856, 0.034605]
      df: 10.498
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.003539
      se: 0.010627
      ci: [-0.019652, 0.026731]
      df: 11.828
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.001432
      se: 0.00943209
      ci: [-0.018979, 0.021843]
      df: 12.792
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.007459
      se: 0.0131004
      ci: [-0.021719, 0.036636]
      df: 10.03
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.013378
      se: 0.00726491
      ci: [-0.002416, 0.029171]
      df: 12.248
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.013968
      se: 0.00653392
      ci: [-0.0001, 0.028037]
      df: 13.445
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.0212
      se: 0.00719624
      ci: [0.005689, 0.036711]
      df: 13.3
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.003713
      se: 0.00898762
      ci: [-0.016074, 0.023499]
      df: 10.978
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: -0.00023
      se: 0.00988032
      ci: [-0.022209, 0.021749]
      df: 10.121
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: over-twin
    region: most reliable tenth
  - hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.010256
      se: 0.00762485
      ci: [-0.006509, 0.027022]
      df: 11.089
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: over-twin
    region: most reliable tenth
  - value: 0.435815
    se: 0.194571
    ci: [0.009944, 0.861686]
    df: 11.527
    hypothesis: H1
    estimand: per_tenfold_parameters
    label: GPT-2, 124M to 774M
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.022447
      se: 0.00818876
      ci: [0.004521, 0.040373]
      df: 11.514
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: GPT-2
    variant: one-width
    region: most reliable tenth
  - hypothesis: H1
    estimand: per_tenfold_parameters
    label: Pythia, 70M to 405M
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.028548
      se: 0.016986
      ci: [-0.009227, 0.066323]
      df: 10.143
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: Pythia
    variant: one-width
    region: most reliable tenth
  - value: 0.118707
    se: 0.252417
    ci: [-0.443676, 0.68109]
    df: 10.005
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.005402
      se: 0.011285
      ci: [-0.019746, 0.03055]
      df: 9.989
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: one-width
    region: most reliable tenth
  - value: 0.201735
    se: 0.25678
    ci: [-0.369723, 0.773192]
    df: 10.089
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-medium
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.010296
      se: 0.0123063
      ci: [-0.017124, 0.037717]
      df: 9.999
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: one-width
    region: most reliable tenth
  - value: 0.209023
    se: 0.197106
    ci: [-0.226402, 0.644448]
    df: 10.679
    hypothesis: H4
    estimand: middle_vs_last
    label: gpt2-large
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.011533
      se: 0.0106327
      ci: [-0.012001, 0.035068]
      df: 10.517
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: one-width
    region: most reliable tenth
  - value: 0.12381
    se: 0.319688
    ci: [-0.579567, 0.827187]
    df: 11.032
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-70m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.004375
      se: 0.0112745
      ci: [-0.020426, 0.029176]
      df: 11.053
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: one-width
    region: most reliable tenth
    below_baseline: true
  - value: 0.035889
    se: 0.246022
    ci: [-0.499605, 0.571383]
    df: 12.11
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-160m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.001385
      se: 0.00937953
      ci: [-0.019013, 0.021784]
      df: 12.202
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: one-width
    region: most reliable tenth
    below_baseline: true
  - value: 0.147386
    se: 0.258975
    ci: [-0.43001, 0.724783]
    df: 9.954
    hypothesis: H4
    estimand: middle_vs_last
    label: pythia-410m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.007802
      se: 0.0134683
      ci: [-0.02222, 0.037825]
      df: 9.968
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: one-width
    region: most reliable tenth
  - value: 0.474671
    se: 0.184674
    ci: [0.077675, 0.871668]
    df: 13.666
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.018239
      se: 0.00608344
      ci: [0.005133, 0.031344]
      df: 13.372
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2
    variant: one-width
    region: most reliable tenth
  - value: 0.321648
    se: 0.144679
    ci: [0.009016, 0.63428]
    df: 12.971
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-medium
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.015501
      se: 0.00629132
      ci: [0.001936, 0.029067]
      df: 13.249
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-medium
    variant: one-width
    region: most reliable tenth
  - value: 0.403374
    se: 0.148172
    ci: [0.086692, 0.720056]
    df: 14.546
    hypothesis: H4
    estimand: middle_vs_first
    label: gpt2-large
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.020296
      se: 0.00725063
      ci: [0.004579, 0.036014]
      df: 12.578
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: gpt2-large
    variant: one-width
    region: most reliable tenth
  - value: 0.015028
    se: 0.231956
    ci: [-0.493292, 0.523349]
    df: 11.407
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-70m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.00056
      se: 0.00869791
      ci: [-0.018509, 0.019629]
      df: 11.366
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-70m
    variant: one-width
    region: most reliable tenth
    below_baseline: true
  - value: -0.075676
    se: 0.228051
    ci: [-0.581906, 0.430554]
    df: 10.284
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-160m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: -0.00309
      se: 0.00932261
      ci: [-0.023795, 0.017616]
      df: 10.244
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-160m
    variant: one-width
    region: most reliable tenth
    below_baseline: true
  - value: 0.154195
    se: 0.142925
    ci: [-0.161013, 0.469402]
    df: 10.822
    hypothesis: H4
    estimand: middle_vs_first
    label: pythia-410m
    n: 62
    over: held-out stimuli and participants
    difference:
      value: 0.008136
      se: 0.00746269
      ci: [-0.00829, 0.024562]
      df: 10.995
    datasets: [pieman]
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    source: rerun
    of: pythia-410m
    variant: one-width
    region: most reliable tenth
checksum: 8fc084d62c71db571c331af6645c4f3ddc4b26bfb87c96fcbf890d47b7287fbe
