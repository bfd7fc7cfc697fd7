# What was found in a file besides its cells.
notice:
  declared_weight: >-
    Die Datendatei weist {columns:names} als Fallgewicht aus. Die Spalte wurde nicht analysiert, und die <rows> wurden
    nicht damit gewichtet.
  sign_columns: >-
    Zeichen wie „<“ in {signs:names} wurden als Teil der Werte in {columns:names} gelesen.
  unused_columns: >-
    Die Daten enthalten außerdem {columns:names}; {columns:/diese Spalte wurde/diese Spalten wurden} nicht analysiert.
  header_rows: In {file} wurden die Spaltennamen aus den Zeilen {first} bis {last} zusammengesetzt.
  merged_cells: >-
    In {file} gilt jede verbundene Zelle für alle Zeilen und Spalten, die sie umfasst (insgesamt {count}).
  hidden_rows: >-
    In {file} {count:/ist/sind} {count} {count:/Zeile/Zeilen} ausgeblendet oder durch einen Filter verborgen.
    Sie {count:/wurde/wurden} wie die sichtbaren eingelesen.
  hidden_columns: >-
    In {file} {columns:/ist die Spalte/sind die Spalten} {columns:names} ausgeblendet.
    Sie {columns:/wurde/wurden} wie die sichtbaren eingelesen.
