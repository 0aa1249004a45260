# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: Vision-language models on Pie Man
  purpose: evidence
  dataset: pieman
  regions: [most reliable tenth]
  features:
    smolvlm:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolVLM-256M-Instruct
      layers: []
      files: []
      twins: 0
    smollm2-instruct:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolLM2-135M-Instruct
      layers: []
      files: []
    smolvlm-500m:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolVLM-500M-Instruct
      layers: []
      files: []
      twins: 0
    smollm2-360m-instruct:
      kind: text
      scored: true
      model: HuggingFaceTB/SmolLM2-360M-Instruct
      layers: []
      files: []
    smollm2-instruct-untrained:
      kind: untrained
      scored: true
      of: smollm2-instruct
    smollm2-360m-instruct-untrained:
      kind: untrained
      scored: true
      of: smollm2-360m-instruct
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
  variants: {}
  caveats: []
  contrasts:
    - kind: pair
      of: [smolvlm]
      hypothesis: H3
      regions: []
      where: {}
      estimand: multimodal_vs_unimodal
      datasets: []
      pool: true
      caveats: []
      over: [smollm2-instruct]
      also_differs: SmolVLM is shown no images here. Its text model is SmolLM2-Instruct after further
        training, so it has also seen more text and more instructions.
    - kind: pair
      of: [smolvlm-500m]
      hypothesis: H3
      regions: []
      where: {}
      estimand: multimodal_vs_unimodal
      datasets: []
      pool: true
      caveats: []
      over: [smollm2-360m-instruct]
      also_differs: SmolVLM is shown no images here. Its text model is SmolLM2-Instruct after further
        training, so it has also seen more text and more instructions.
    - kind: interior_vs_last
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: interior_vs_first
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_last
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_first
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: peak_depth
      of: [smolvlm, smolvlm-500m]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
  predictions: []
  seed: 0
chosen: [schema_version, dataset, regions, features.smolvlm.kind, features.smolvlm.model, features.smolvlm.twins,
  features.smollm2-instruct.kind, features.smollm2-instruct.model, features.smolvlm-500m.kind, features.smolvlm-500m.model,
  features.smolvlm-500m.twins, features.smollm2-360m-instruct.kind, features.smollm2-360m-instruct.model]
engine: 4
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
  smolvlm:
    model: HuggingFaceTB/SmolVLM-256M-Instruct
    revision: d039ab0d4b9311b617e8ffec1d06c8464364aeb3
    parameters: 162974016
    layers: 30
    width: 576
  smollm2-instruct:
    model: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    parameters: 134515008
    layers: 30
    width: 576
  smolvlm-500m:
    model: HuggingFaceTB/SmolVLM-500M-Instruct
    revision: 753c1752602b5e739af7a7fa6947a635051897a3
    parameters: 409252800
    layers: 32
    width: 960
  smollm2-360m-instruct:
    model: HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
    parameters: 361821120
    layers: 32
    width: 960
confounds:
  confounds: [words, characters, position]
scoring:
  primary:
    protocol:
      metric: Pearson r of ridge predictions, mean over folds
      split: 10 folds of contiguous blocks, 5 rows apart
      ceiling: not normalised
    replicates_over: held-out stimuli
    first_region: most reliable tenth
versions:
  litreview: 0.1.0
  torch: 2.14.1
  transformers: 5.27.1
  tokenizers: 0.23.3
  numpy: 2.4.6
  scipy: 1.17.1
  pillow: 13.1.0
  timm: 1.1.0
  torchvision: 0.29.1
files:
  scores.csv: 7a80ce3392a8772ac70e00be9656d92725401d858f25498ec3fd59b25271fd14
  replicates.csv.gz: c589a99f2dae8cb0dd109c67cbb83d12843f481c8d2ad7ad1fda9634413821b5
checksum: c98f0132ebca0b96f00738aa170d3c58f587c6543be24b13506ab8031f162c8f
