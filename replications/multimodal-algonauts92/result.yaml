# Written by `litreview replicate`. Any edit breaks the checksum at its end.
schema_version: 2
spec:
  schema_version: 1
  title: SigLIP against ViT on the Algonauts images
  purpose: evidence
  dataset: algonauts92
  regions: [IT, early visual]
  features:
    siglip:
      kind: image
      scored: true
      model: google/siglip-base-patch16-224
      layers: []
      files: []
    vit:
      kind: image
      scored: true
      model: google/vit-base-patch16-224
      layers: []
      files: []
    siglip-untrained:
      kind: untrained
      scored: true
      of: siglip
    vit-untrained:
      kind: untrained
      scored: true
      of: vit
    confounds:
      kind: confounds
      scored: true
      use: []
      language: en
  controls: true
  measure:
    kind: rsa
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
  variants:
    mean-pooling:
      pooling: mean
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
    unscaled:
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      standardise: false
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
    mean-unscaled:
      pooling: mean
      start_token: true
      final_norm: true
      context: 512
      bidirectional_context: 32
      standardise: false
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
  caveats: []
  contrasts:
    - kind: pair
      of: [siglip]
      hypothesis: H3
      regions: []
      where: {}
      estimand: multimodal_vs_unimodal
      datasets: []
      pool: true
      caveats: []
      over: [vit]
      also_differs: SigLIP learned from web image-text pairs and ViT from labelled ImageNet images.
        Only ViT has a class token.
    - kind: interior_vs_last
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: interior_vs_first
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_last
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: middle_vs_first
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
    - kind: peak_depth
      of: [siglip, vit]
      hypothesis: H4
      regions: []
      where: {}
      datasets: []
      pool: true
      caveats: []
  predictions: []
  seed: 0
chosen: [schema_version, dataset, regions, features.siglip.kind, features.siglip.model, features.vit.kind,
  features.vit.model, measure.kind, variants.mean-pooling.pooling, variants.unscaled.standardise,
  variants.mean-unscaled.pooling, variants.mean-unscaled.standardise]
engine: 4
data:
  citation: Cichy et al. (2014), doi:10.1038/nn.3635; Cichy et al. (2019), arXiv:1905.05675
  description: 15 viewers, 92 object images, RDMs of IT and early visual cortex
  rows: 4186
  targets: 30
  checksums:
    fmri_EVC_RDMs.npz: c73de20f9cb2229f1796085e79c153f63a4287b8bf7faaf7531571b1898d3f8b
    fmri_IT_RDMs.npz: ecf104457ae841d2a2bf503fb0dc16c6387e32d0cd74fb5217ca4ef859a805dd
    images/image_01.jpg: 813ceb5e2796c2a35cb6247b34d76ca44c034e174543d9e08cbc829f56ba0c20
    images/image_02.jpg: 7f082b758c40ed87464ea007ed453011c4a0f4738ba59d82b689786be62834af
    images/image_03.jpg: 1c80b55ff6b167fa6b7e7496a3586f0351607c42daeeab2cfe5dd560e576896f
    images/image_04.jpg: 481f841e2bec5fc7e5292302b9b7fdf5f4c9d0bac839d7a4670d15413a545d47
    images/image_05.jpg: 247170db26641bb18f77a6d2143eb38d58cd30258247634323bb53527b88d969
    images/image_06.jpg: acf1e19ab64d3e3392fa968834aae2520deb48ba7ac3a0ae5f2b039cff5b4e85
    images/image_07.jpg: 882a20b157fa1b6941f747226f9c85f46058d18128824c71698ceee01bc8dfe1
    images/image_08.jpg: b61a524c83c229ea105a1c230e1d95473c4e137d27265d5e542f36f8264c5368
    images/image_09.jpg: a1b11541cd5d87990886544e230d769f5127255b237cfb4fa4ceaed4500f132d
    images/image_10.jpg: 1b17813e397fccada83381ca99820ce59c72c3c8051172c83bc1717452d01938
    images/image_11.jpg: 6c89747e88f992a5e01152bf483a3e0eb1a4a0dc93cfda33847beebd594867af
    images/image_12.jpg: 2b3eccc332ec96f5f58018ed4a053a4d730ab175a54aefeaf06c086366f1f642
    images/image_13.jpg: 6229571b91b604354a879cd05c028376e00c2d220b826a73404a19d66e871d2b
    images/image_14.jpg: 224b8fd979f187d0cf3a9f969763d134c319964a8776bc49ea44392e16b920ad
    images/image_15.jpg: 60d678d7ea420d88deb82ed1e4e3d8779e23251f7b3c3b63a586f40a79427847
    images/image_16.jpg: 1a43b77d0a63710db6375756e1f0b90bf8692a2fa320deef1df13333611c6707
    images/image_17.jpg: cb7042e5795dcc6db8b1cf67b37114616f28c48f7ac5dad610adb5ff87935f29
    images/image_18.jpg: 5b76b54e75b99f5f14307078ea69dc88fb5ffe741ada79b16f01576a4363308a
    images/image_19.jpg: 79d0e5d627a567d23ee8f27c4a5b26f87680f084cb8a5b1246c0bb441680f693
    images/image_20.jpg: a62e9bbf54c867843fb4cbf5897db75fd6ba64be2b17cd497d8f77023f3282b7
    images/image_21.jpg: 63e4249f81cecd2fbf025e2734b24a974507fa8e22e30551a0579b0885f02c07
    images/image_22.jpg: 1ee3fdef0abb94d61f6157f16d64c26d505bbcfa78b131c64e80ef7bd8621757
    images/image_23.jpg: d5b95d51cb07b61879cc513309a3d8e51a35260186fce8a703bd175cf711bcb4
    images/image_24.jpg: cc23e9693601ba43319e92996a2d8cc186a780b3818229b0f9a141f12fa89a75
    images/image_25.jpg: b63e24103caf83d0468d85eeefdd3af4d19f12a513086ec7ebf31c20180879e1
    images/image_26.jpg: bb16e6b836de1ba28608824407a1f1870d688c1a71972e653b6e0217f6c51f4e
    images/image_27.jpg: 3e10787cf3e2e9a2ae5c57f857254b2b5227bc32f63c7808af176fe30c15fd97
    images/image_28.jpg: 140fbeb9d802c7b785da77cb620b1d342b3d75a576bccec7e479779a7ace5315
    images/image_29.jpg: dc0d64cc57df578b4153f22a3ade0866a5cbbc9158fdb232d6bddf21e4b37ed3
    images/image_30.jpg: 0e8afc601d4c9f1176bce05965362b5549a5bb4e6aaa3d0d5b971765ef652b78
    images/image_31.jpg: c2994432103db5f372f8eeebe7d87607c31f932fa10c2ee0e9bedc9501718039
    images/image_32.jpg: 5a560bade8222ac1bcb9d83ef72875f9bce6382052b78087a483595f3d064d94
    images/image_33.jpg: 3d7b14e9d4e6080dbfa2441fc5bf618e8314d6d770cf07394a8b1963328fc4d3
    images/image_34.jpg: c18dbbe8bf63ed12fa9c2dd2c16dbc54ca5dd6c07fb92cb34c233d379c5b4818
    images/image_35.jpg: de0eea831cc43823dee502df8441617216f153a07d099846a841cfbae42d6c7e
    images/image_36.jpg: b0f1b64f00b182158c8ff5d72d1bfb0248a5d7d556968f3784b26212a5448dfd
    images/image_37.jpg: b12bd143165b2ee8a68f5c7357219ffce5a1f0f025dc06fb41970174c78a49f9
    images/image_38.jpg: 74b3cd008d0b23254873971e153f4c9a83fd1b3747cb34befe6fc075adc78574
    images/image_39.jpg: 8e45a0d98c44aac34a3deafe1fad16e8d1c442f233a9a042174bb72efde4714d
    images/image_40.jpg: 4b2e5f14e1fd0e4d8d2d33827aa32faa5670cea06725609e53ce54795fede416
    images/image_41.jpg: 699ed191b2c9d565a3eaf4d0e0d67a338610def5f3ae653cc9bbcb0508302e2a
    images/image_42.jpg: 190008cf1ebbd92d5766e961206d842421770d8844ee9311c2fdc182d288b314
    images/image_43.jpg: f7da5a8bb04fea81cc7783eb440ca9dfc8aba9543939e47d2b11323f9f8e03f2
    images/image_44.jpg: f2237288f679651249c7304eef9e05d1173d0ecc790b707bbb8dbce35ef41d65
    images/image_45.jpg: 998847d3b3829337c90147a53583f475ecb7455e40f08f448cb6afd2597eb513
    images/image_46.jpg: c44a1bcca8cfd3d433a2334b5dd4d598385c9b240760b861df59508a83aa5724
    images/image_47.jpg: 4a7bb292f99864867f7d588c782e63273a03d37d44db0e8156def8bd42b319b2
    images/image_48.jpg: 270383b041466ea413ea675c15e5674e10a6a429c23d099a88c6ba37778b1a95
    images/image_49.jpg: dafc2059b8339c23c83d45e24600eb718cec3462f9bf5d1e0584c1fcfd60f6fc
    images/image_50.jpg: 18201ad6dbb4dbfec687632d59fee6acc1d6e0febee8a7e1a086d36753fb752d
    images/image_51.jpg: aa718bee0f2eca5b835623a989076d27054bdf1edb2b5f6075aad40a297c0766
    images/image_52.jpg: e45f370a82c4871ba2471eeeee4f95e59d12af0279db8c79b2e007c46383884b
    images/image_53.jpg: fac80c006e90fdb3c79608c6af9dd2f7ffd49df5883076afc60f95b5f8c6668c
    images/image_54.jpg: 70f61070355c42828f06c3ccec9187f4496bb238c27177ba2e90adf17c22aa15
    images/image_55.jpg: dc5e1eff2d9c8fb788e5b2d5cc507a0520668f3020abf7f49d2f09ea1fe691e2
    images/image_56.jpg: 4d24f3a4c6bc561268e4bacedee69f8aa017d3e6b18f39f1616572c32ce5281c
    images/image_57.jpg: edd966c8788815c2f9d2acc54ddfbfe65ff62dc434e4e27ff6382a21cb032907
    images/image_58.jpg: 15a0ebc7a85796f73c535a7066de5f3248210e1c4d8f00ed13b625e20b6629a0
    images/image_59.jpg: ea9f81ee7ca4edcac7018893820b89cf5c0480002cdeff56b9c824744f9af545
    images/image_60.jpg: 6269b5d9857138940c24c3dc0b0f551fb6b12e23bfe85280eb04b7cea62136d0
    images/image_61.jpg: 78ab86cfb7b980a8395774f8efda8f8545de478b4c72ee7bcc351133d5a0a750
    images/image_62.jpg: 1db868133eb47ffaa54d3846c0be0d72380a60b349973d311e22470d87b9d354
    images/image_63.jpg: 6666b9b85b6c89cd2798316a62186679c158a943796cdc19f4c059fa2f111fc0
    images/image_64.jpg: 179af5ad589037b8fdb73666816bb9d1dc1601d056b8e25d4bb91a3e376d11d0
    images/image_65.jpg: c956044d431d257e7c89303c0f0ee917132d8f91504d82827012ee8f2f16381f
    images/image_66.jpg: 1573e34e8c55ae2020779b369ac25149be079da83b29c478f82c1625bc99644a
    images/image_67.jpg: 314de91f3eee824b0bfc7e77569f1de0e72d039d57e8a6cda8085331e32c28ff
    images/image_68.jpg: d6e0663a430e263662ca743117ee3d36cfcc93ac429193fc7d7a98ea873f600a
    images/image_69.jpg: 8a2fba6ab7ea576aa1f8eef94e5f83bf74d40b8306bec7ac0903c98b437f5438
    images/image_70.jpg: 6dda4980e1f8b4b752b09937460388dc26962371c1cd87109782ede0d73267d0
    images/image_71.jpg: d763d916871a61633bcda55b089286349506bc262867c2e5b88d5cf86421f520
    images/image_72.jpg: e062f2e0efe484712e35c45808997211b486ef9b30fa56b1625be49f68891844
    images/image_73.jpg: b9ad506d7b79844a299d5c2688cfeffacfaa90009c094cb6415f42eee9e14aa2
    images/image_74.jpg: a33d8c33c0fbcc9b99ed92af9c2418edcb1d7a64ef10997d66546ce527001d8b
    images/image_75.jpg: 33bd7b920b6c787d3e89cc9f355b0cecfd5ccd0f3b3e7a9265d38000cee2997d
    images/image_76.jpg: ea15645da12fda3d991922885e9544de8adb74f2f1bb25ad7b5dbc79e1f16117
    images/image_77.jpg: 65e3237d0e07339992d1936221cf52cc059884982079fc3f8451b1be8cbda7bb
    images/image_78.jpg: 7113be3c3e91bfe4fccb5a167392bdadcecc772f3d264a74b306d7baa00d6be4
    images/image_79.jpg: 42e8b3bfec5dd0807389261fab34b852e63928f60de3e53502324a84c43d013c
    images/image_80.jpg: bb99dc34ad5a79dbee8477d8b96efb12cf811fd22c3e4898c331de74737d4604
    images/image_81.jpg: ed979bc8caefbd039003d9018a25df8c79568942357fbd3a1d5ad5d26165162a
    images/image_82.jpg: ac49c8b3cbd5f744f30a03246088c9a9131815d1af87e7748642f656302f325f
    images/image_83.jpg: 03d7510027777e72967de7ae822679c1121266b468b1cf011977b59c39f71f66
    images/image_84.jpg: e53063da752f11df50fe5ffabea63dbc94b6474b77d320664deea3cb4c6939d9
    images/image_85.jpg: 83a55041dfe8f0c0084a5658e75a27caacf3eebbc8f5d876be2517ac927da8c9
    images/image_86.jpg: 8220813089402e9a52288c3f3b8c990b9cc74b9f37c00f1135d22062a73c8038
    images/image_87.jpg: b9dccbb37363370fd020cd4cfa98d59323f6413bc50f2ff3d266028e6081a2b9
    images/image_88.jpg: a56f0e0f2c977f2d4e7b81bd70297d19d46818a94dde25d4b78a83253f65ff52
    images/image_89.jpg: 475818ad38c8d2e86182631279cc316c9b4ed770bdf0a704b963f5318758ecc3
    images/image_90.jpg: 6bbf3438d4e36076bbae5c074fceb5d9c12c96799f56dc91e70e4f41a1c09c5e
    images/image_91.jpg: 3164e125b24f434483c6d6bedba279c6442b11a560780290748ba18a4839d158
    images/image_92.jpg: ea705df5b9c5e516975355438bd0ad4f7edc21dfe85211807565531be18d3fe1
models:
  siglip:
    model: google/siglip-base-patch16-224
    revision: 7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed
    parameters: 92884224
    layers: 12
    width: 768
  vit:
    model: google/vit-base-patch16-224
    revision: 3f49326eb077187dfe1c2a2bb15fbd74e6ab91e3
    parameters: 86389248
    layers: 12
    width: 768
confounds:
  confounds: [pixels]
scoring:
  primary:
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    replicates_over: stimuli
    first_region: IT
  mean-pooling:
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    replicates_over: stimuli
    first_region: IT
  unscaled:
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    replicates_over: stimuli
    first_region: IT
  mean-unscaled:
    protocol:
      metric: Spearman r between RDMs
      split: layers chosen on alternate stimuli
      ceiling: not normalised
    replicates_over: stimuli
    first_region: IT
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
  scores.csv: b4267e12c4271e2e3d23cb46ac01c5478f8ead0495309e711b828bbf75b31aa7
  replicates.csv.gz: a1cfb46de69b3260087daabd55d38fab75d6bc0e66a0670f88be4efbb6420047
checksum: f0d4e8ec76c717f024cdca59be80b11fa16adf6d4131145955fa1f426a082db5
