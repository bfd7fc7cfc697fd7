notice:
  horseshoe: >-
    Die <rows> liegen auf einem langen Gradienten, den die Analyse zu einem Hufeisen biegt. {components:list} folgen
    demselben Gradienten und sind keine eigenständigen Muster; gedeutet wird daher nur der Gradient.
  horseshoe.horseshoe: >-
    Die <rows> liegen auf einem langen Gradienten, den die Analyse zu einem Hufeisen biegt. {components:list} folgen
    demselben Gradienten und sind keine eigenständigen Muster; gedeutet wird daher nur der Gradient. In einer DCA der
    untransformierten Werte ist er etwa {length:number} Standardabweichungen lang; „method: dca“ bildet ihn ohne
    Krümmung ab.
  horseshoe.arch: >-
    Die <rows> liegen auf einem langen Gradienten, den die Analyse zu einem Bogen krümmt. {components:list} folgen
    demselben Gradienten und sind keine eigenständigen Muster; gedeutet wird daher nur der Gradient. In einer DCA der
    untransformierten Werte ist er etwa {length:number} Standardabweichungen lang; „method: dca“ bildet ihn ohne
    Krümmung ab.
gradient:
  held: "{components:labels} ({share:percent1}) {components:/steht/stehen zusammen} für einen einzigen Gradienten."
  course: Er reicht von <rows:dat>, die reich an {start:names} sind, über solche mit viel {middle:names} bis zu solchen mit viel {end:names}.
  again: Der Gradient von {components:labels} wird als Ganzes gedeutet.
  overlap: Seine beiden Enden stimmen zu {share:percent} in ihrer Zusammensetzung überein.
  ends: Er beginnt bei {first:row} und endet bei {last:row}.
  rows: In [@{figure}] folgen die <rows> dem Gradienten auf einer Kurve. Nachbarn auf dieser Kurve ähneln sich, ihre beiden Enden dagegen nicht, so nahe sie einander auch kommen.
  method: Ein Hufeisen wurde daran erkannt, dass die Komponentenwerte der Reihenfolge der <rows> auf der ersten Achse einer Korrespondenzanalyse folgen; diese Komponenten wurden als ein Gradient gedeutet.
