# Written by `litreview replicate`.
schema_version: 1
spec_digest: b6b2eaa5ba62a8835103665593a0c0843e3b74a1c5cc7032a82e8b3fce629e1d
checksums:
  table.csv: 6340dc85a1d4d67cb0ac2b7233e18733ce82252b08003e23f923f70f27e10d01
versions:
  litreview: 0.1.0
effects:
  - value: 0.138816
    se: 0.0435057
    ci: [-0.413976, 0.691608]
    df: 1.0
    hypothesis: H1
    estimand: tuned_vs_base
    label: Both pairs
    printed: mean gain +15.0% over 2 pairs
    n: 2
    over: base models
    difference:
      value: 0.04
      se: 0.02
      ci: [-0.214124, 0.294124]
      df: 1.0
    protocol:
      metric: r
    source: Table 2
  - value: 0.405465
    estimand: per_tenfold_parameters
    label: Sizes
    difference:
      value: 0.1
    source: Table 2
    pool: false
