id: shuffle-lab
title: Shuffle Lab
modules:
  - title: Partitioning
    lessons: [partitioning]
  - title: Joins and bucketing
    lessons: [join-strategies, bucketing]
  - title: Window functions
    lessons: [window-functions]
  - title: Redshift Spectrum
    lessons: [external-tables]
