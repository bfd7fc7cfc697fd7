map_changes:
  basis:
    rows: <rows>
    variables: <variables>
  compared: This run of {now} <rows> was compared with the baseline {id}, which had {then}.
  agreement:
    rows: On the {count} <rows> that they share, the map agrees with the baseline’s at a Procrustes correlation of {r:r3}.
    variables: On the {count} <variables> that they share, the map agrees with the baseline’s at a Procrustes correlation of {r:r3}.
  swapped: "The order of the axes has changed: {axes:list} {axes:/corresponds/correspond} to the baseline’s {partners:list}."
  unlike: "{axes:list} {axes:/has/have} no partner in the baseline with a congruence of {least:r} or more, and should not be read as the same {axes:/axis/axes}."
  untested: The differences were not tested, and raise no alert.
  unmoved: The shared {basis:term.map_changes.basis} have kept their places relative to each other.
  stayed: None of the shared {basis:term.map_changes.basis} has moved by as much as {limit:exact} times their typical distance from the centre.
  moved: Of the shared {basis:term.map_changes.basis}, {count:words} {count:/has/have} moved by at least {limit:exact} times their typical distance from the centre.
  most: "This concerns above all {listed:list}. A point can also move because others have changed or were added."
  figure: "[@map_moves] shows the moves."
  then: Baseline
  now: This run
  method:
    rotated: The solution was rotated onto that of an earlier run by a Procrustes analysis of the {basis:term.map_changes.basis} that both share.
    reversed: The axes were given the directions of an earlier run’s, and the two maps were compared by a Procrustes analysis of the {basis:term.map_changes.basis} that both share.
caption:
  map_moves: Moves of the {basis:term.map_changes.basis} since the baseline
note:
  map_moves: The baseline’s map was given the orientation and size of this one.
  map_moves_cut: Only the {shown} clearest of {count} moves are shown.
notice:
  maps_not_aligned: The two runs share too few <rows> and <variables>, so their maps were neither aligned nor compared.
