# yaml-language-server: $schema=../../schemas/datasets.json
schema_version: 1

# Groups of people. Studies that share one are not independent. A cohort is named after the
# collection that recruited it: a lab may have scanned one person for two collections without
# saying so, and two studies may use different members of one cohort.
cohorts:
  lebel2023: The eight story listeners of LeBel et al. (2023).
  deniz2019: The readers and listeners of Deniz et al. (2019).
  huth2016: The story listeners of Huth et al. (2016).
  huth2012: The film viewers of Huth et al. (2012).
  chen2024: The six Chinese-English bilingual readers of Chen et al. (2024).
  little-prince: The listeners of the Le Petit Prince corpus.
  wehbe2014: The readers of Wehbe et al. (2014).
  narratives: The listeners of the Narratives collection.
  pereira2018: The participants of Pereira et al. (2018), taken as one cohort over its experiments.
  blank2014: The listeners of Blank et al. (2014).
  shain2020: The listeners of Shain et al. (2020).
  koster-hale2013: The participants of Koster-Hale et al. (2013).
  reading-brain: The adult readers of the Reading Brain project.
  nsd: The participants of the Natural Scenes Dataset.
  nakagi2024: The six viewers of Nakagi et al. (2024).
  bold-moments: The viewers of the BOLD Moments Dataset.
  cneuromod: The six participants of Courtois NeuroMod.
  tuckute2024: The sentence readers of Tuckute et al. (2024).
  alice: The listeners of Brennan et al. (2016).
  fedorenko2016: The ECoG participants of Fedorenko et al. (2016).
  schoffelen: The Dutch readers of the collection by Schoffelen et al.
  fernandino: The participants of Study 2 of Fernandino et al.
  zada2025-ecog: The ECoG listeners of the Podcast dataset, OpenNeuro ds005574.
  cichy2014: The 15 viewers of Cichy et al. (2014).
  kriegeskorte2008: The four viewers of Kriegeskorte et al. (2008), in Neuron.
  92-objects: Not people but stimuli, since results on the same 92 images are not independent.
  norman-haignere2015: The ten listeners of Norman-Haignere et al. (2015).
  smn4lang: The 12 Mandarin listeners of Wang et al. (2022).
  malik-moraleda2022: The listeners of Malik-Moraleda et al. (2022), in their native languages.
  devarda-new-languages: The 27 listeners of de Varda et al., three in each of nine languages.

datasets:
  lebel2023:
    name: Podcast stories
    kind: listening
    citation: LeBel et al. (2023), doi:10.1038/s41597-023-02437-z
    cohorts: [lebel2023]
  deniz2019:
    name: Moth Radio Hour subset
    kind: reading and listening
    citation: Deniz et al. (2019), doi:10.1523/JNEUROSCI.0675-19.2019
    cohorts: [deniz2019]
  huth2016:
    name: Moth Radio Hour
    kind: listening
    citation: Huth et al. (2016), doi:10.1038/nature17637
    cohorts: [huth2016]
  huth2012:
    name: Movie watching
    kind: listening and viewing
    citation: Huth et al. (2012), doi:10.1016/j.neuron.2012.10.014
    cohorts: [huth2012]
    note: The kind of presentation is as the review gives it and was not checked.
  chen2024:
    name: Bilingual Moth Radio Hour
    kind: reading
    citation: Chen et al. (2024), doi:10.1101/2024.06.24.600505
    cohorts: [chen2024]
  little-prince:
    name: The Little Prince
    kind: listening
    citation: Li et al. (2022), doi:10.1038/s41597-022-01625-7
    cohorts: [little-prince]
  wehbe2014:
    name: Harry Potter
    kind: reading
    citation: Wehbe et al. (2014), doi:10.1371/journal.pone.0112575
    cohorts: [wehbe2014]
  narratives:
    name: Narratives
    kind: listening
    citation: Nastase et al. (2021), doi:10.1038/s41597-021-01033-3
    cohorts: [narratives]
  pereira2018-sentences:
    name: Pereira sentences
    kind: reading
    citation: Pereira et al. (2018), doi:10.1038/s41467-018-03068-4
    cohorts: [pereira2018]
    note: Experiments 2 and 3, with 627 sentences.
  pereira2018-concepts:
    name: Pereira concepts
    kind: reading and viewing
    citation: Pereira et al. (2018), doi:10.1038/s41467-018-03068-4
    cohorts: [pereira2018]
    note: 180 concepts, shown as sentences, pictures and word clouds.
  blank2014:
    name: Blank 2014
    kind: listening
    citation: Blank et al. (2014), doi:10.1152/jn.00884.2013
    cohorts: [blank2014]
  shain2020:
    name: Natural Stories fMRI
    kind: listening
    citation: Shain et al. (2020), doi:10.1016/j.neuropsychologia.2019.107307
    cohorts: [shain2020]
    note: Blank 2014 also uses the Natural Stories. Whether they share listeners was not established.
  koster-hale2013:
    name: Moral judgement
    kind: reading
    citation: Koster-Hale et al. (2013), doi:10.1073/pnas.1207992110
    cohorts: [koster-hale2013]
  reading-brain:
    name: Reading Brain
    kind: reading
    citation: Li et al. (2022), OpenNeuro ds003974
    cohorts: [reading-brain]
  sherlock:
    name: Sherlock clips
    kind: listening and viewing
    citation: Small et al. (2024), PMLR 285:69-84
    note: Whose recordings these are was not established.
  nsd:
    name: Natural Scenes Dataset
    kind: viewing
    citation: Allen et al. (2022), doi:10.1038/s41593-021-00962-x
    cohorts: [nsd]
  nakagi2024:
    name: Dramas and films in Japanese
    kind: listening and viewing
    citation: Nakagi et al. (2024), OpenNeuro ds005531
    cohorts: [nakagi2024]
  bold-moments:
    name: BOLD Moments
    kind: viewing
    citation: Lahner et al. (2024), doi:10.1038/s41467-024-50310-3
    cohorts: [bold-moments]
  movie10:
    name: Movie10
    kind: listening and viewing
    citation: Courtois NeuroMod
    cohorts: [cneuromod]
    note: The review and the study cite St-Laurent et al. (2023), which describes object images.
  tuckute2024:
    name: Tuckute sentences
    kind: reading
    citation: Tuckute et al. (2024), doi:10.1038/s41562-023-01783-7
    cohorts: [tuckute2024]
    participants: 5
    note: Our copy is one average. That it is of the five training participants is inferred.
  alice:
    name: Alice
    kind: listening
    citation: Brennan et al. (2016), doi:10.1016/j.bandl.2016.04.008
    cohorts: [alice]
  pieman:
    name: Pie Man (Narratives)
    kind: listening
    citation: Nastase et al. (2021), doi:10.1038/s41597-021-01033-3
    cohorts: [narratives]
  fedorenko2016:
    name: Fedorenko sentences (ECoG)
    kind: reading
    citation: Fedorenko et al. (2016), doi:10.1073/pnas.1612132113
    cohorts: [fedorenko2016]
  schoffelen-sentences:
    name: Dutch sentences (fMRI and MEG)
    kind: reading
    citation: Schoffelen et al. (2019), Donders Repository DSC_3011020.09_236
    cohorts: [schoffelen]
  fernandino-nouns:
    name: Fernandino nouns
    kind: reading
    citation: Fernandino et al. (2022), doi:10.1073/pnas.2108091119
    cohorts: [fernandino]
    note: Study 2, with 320 nouns.
  zada2025-ecog:
    name: Podcast (ECoG)
    kind: listening
    citation: Zada et al. (2025), OpenNeuro ds005574
    cohorts: [zada2025-ecog]
  hong2024-ecog:
    name: A 30-minute story (ECoG)
    kind: listening
    citation: Hong et al. (2024), doi:10.7554/eLife.101204.1
    note: These may be the listeners of the Podcast dataset; that was not established.
  lebel2023-full:
    name: Podcast stories, all
    kind: listening
    citation: LeBel et al. (2023), doi:10.1038/s41597-023-02437-z
    cohorts: [lebel2023]
  lebel2023-further:
    name: Podcast stories, the 78 further ones
    kind: listening
    citation: LeBel et al. (2023), doi:10.1038/s41597-023-02437-z
    cohorts: [lebel2023]
  algonauts92:
    name: Algonauts 92 objects
    kind: viewing
    citation: Cichy et al. (2014), doi:10.1038/nn.3635
    cohorts: [cichy2014, 92-objects]
  kriegeskorte92:
    name: Kriegeskorte 92 objects
    kind: viewing
    citation: Kriegeskorte et al. (2008), doi:10.1016/j.neuron.2008.10.043
    cohorts: [kriegeskorte2008, 92-objects]
  natural-sounds:
    name: Natural sounds
    kind: listening
    citation: Norman-Haignere et al. (2015), doi:10.1016/j.neuron.2015.11.035
    cohorts: [norman-haignere2015]
    participants: 10
  smn4lang-meg:
    name: SMN4Lang (MEG)
    kind: listening
    citation: Wang et al. (2022), doi:10.1038/s41597-022-01708-5
    cohorts: [smn4lang]
  malik-moraleda2022:
    name: A passage in 12 languages
    kind: listening
    citation: Malik-Moraleda et al. (2022), doi:10.1038/s41593-022-01114-5
    cohorts: [malik-moraleda2022]
    note: The 12 languages with reliable responses, of the collection's 45.
  devarda-new-languages:
    name: Three passages in nine languages
    kind: listening
    citation: de Varda et al. (in press), Nature Neuroscience
    cohorts: [devarda-new-languages]
    note: Study II. Pairs of listeners are kept by their reliability, so fewer than 27 may be used.
