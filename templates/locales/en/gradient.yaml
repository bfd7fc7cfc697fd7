notice:
  horseshoe: >-
    The <rows> lie along one long gradient, which the analysis bends into a horseshoe. {components:list} follow this
    same gradient and are not separate patterns, so only the gradient is interpreted.
  horseshoe.horseshoe: >-
    The <rows> lie along one long gradient, which the analysis bends into a horseshoe. {components:list} follow this
    same gradient and are not separate patterns, so only the gradient is interpreted. In a DCA of the untransformed
    values it is about {length:number} standard deviations long; “method: dca” maps it without the bend.
  horseshoe.arch: >-
    The <rows> lie along one long gradient, which the analysis bends into an arch. {components:list} follow this same
    gradient and are not separate patterns, so only the gradient is interpreted. In a DCA of the untransformed values it
    is about {length:number} standard deviations long; “method: dca” maps it without the bend.
gradient:
  held: "{components:labels} ({share:percent1}) {components:/represents/together represent} one gradient."
  course: It runs from <rows> rich in {start:names}, by way of {middle:names}, to <rows> rich in {end:names}.
  again: The gradient of {components:labels} is read as a whole.
  overlap: Its two ends have {share:percent} of their composition in common.
  ends: It starts at {first:row} and ends at {last:row}.
  rows: In [@{figure}] the <rows> follow the gradient along a curve. Neighbours on that curve are alike, but its two ends are not, however close they lie.
  method: A horseshoe was recognized by comparing the scores with the order of the <rows> on the first axis of a correspondence analysis, and the components that follow this order were interpreted as one gradient.
