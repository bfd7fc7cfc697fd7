# A questionnaire: ordered answers, gaps, and traits that may correlate.
title: Five personality traits in 25 items
description: >-
  Self-reports of 2,800 people on items of the International Personality Item Pool (Goldberg, 1999).
  Data: the SAPA project (Revelle, Wilt and Rosenthal, 2010).

dataset:
  path: data/personality.csv
  kind: questionnaire
  id: id
  variables: "A1:O5"
  groups: gender
  supplementary: age
  labels:
    A1: Am indifferent to the feelings of others
    A2: Inquire about others’ well-being
    A3: Know how to comfort others
    A4: Love children
    A5: Make people feel at ease
    C1: Am exacting in my work
    C2: Continue until everything is perfect
    C3: Do things according to a plan
    C4: Do things in a half-way manner
    C5: Waste my time
    E1: Don’t talk a lot
    E2: Find it difficult to approach others
    E3: Know how to captivate people
    E4: Make friends easily
    E5: Take charge
    N1: Get angry easily
    N2: Get irritated easily
    N3: Have frequent mood swings
    N4: Often feel blue
    N5: Panic easily
    O1: Am full of ideas
    O2: Avoid difficult reading material
    O3: Carry the conversation to a higher level
    O4: Spend time reflecting on things
    O5: Will not probe deeply into a subject

# Answers run from 1 to 6, so they are categories, not measurements.
standardization: polychoric

components:
  keep: 5
  # A marker names the component on which it loads most, and turns it; a minus reverses.
  markers: {Neuroticism: N1, Extraversion: -E2, Conscientiousness: C2, Agreeableness: A2, Openness: O1}

rotation: oblimin

report:
  formats: [html, pdf, docx, xlsx]
  notes:
    components: |
      The items were written for **five traits**, with five items each. The names of the components
      follow that scheme.
