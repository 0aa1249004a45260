# yaml-language-server: $schema=../../schemas/datasets.json
schema_version: 1

# Groups of people. Studies that share one are not independent. For example:
#   town: Residents enrolled in 1990.
cohorts: {}

# For example:
#   town-wave-2: {name: "Town study, second wave", cohorts: [town]}
datasets: {}
