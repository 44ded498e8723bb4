# The pack's tests: messages, under the reading that they must get. Model-written.

examples:
  # Positions
  - options: [Tee, Kaffee, Saft, Wasser, Milch]
    readings:
      pick Tee: ['1', eins, die erste, den ersten auf der Liste, ersteres, das oberste bitte, Nr. 1]
      pick Kaffee:
        - zwo
        - '#2'
        - Option Nummer 2
        - die 2.
        - '2. Option'
        - die 2. Möglichkeit bitte
        - die 2te
        - ich wähle die zweite aus
        - die zwiete
        - äh, ich nehm die zweite, danke
        - die Zwei
      pick Saft: [die mittlere, das in der Mitte, die dritte von oben, die dritte von unten]
      pick Wasser: [die vorletzte, Punkt vier]
      pick Milch: [die letzte, letzteres, das ganz unten, die fuenfte]
      pick Tee + Kaffee:
        - die ersten beiden
        - die zwei ersten
        - '1 und 2'
        - Optionen 1 und 2
        - Tee sowie Kaffee
      pick Kaffee + Saft + Wasser: ['2-4', zwei bis vier]
      pick Wasser + Milch: [die letzten zwei]
      pick Tee + Kaffee + Saft + Wasser: [alle außer der letzten, alles bis auf Milch]
      pick Tee + Kaffee + Saft + Wasser + Milch: [alle, alle fünf]
      several Tee + Kaffee + Saft + Wasser + Milch: [beide]
      several Tee + Saft: [Tee oder Saft]
      doubt Kaffee: [das 2. Getränk]
      out of range: [Option 9, die zehnte]
      no action:
        - das erste Mal
        - zum zweiten Mal
        - erste Hilfe
        - erste Klasse
        - alles in Ordnung
        - eine von den zwei
        - eine
        - ein zweites
        - eine Sekunde
        - erst
        - zwei Zimmer bitte
        - '2 mal'
        - ein Tisch für zwei
        - nur zwei
        - erstens
        - zweitens
        - das ist das Letzte
        - meine letzte Bestellung
        - der zweite Mai
        - alles gut
        - die echte
        - ich hatte die zweite
        - passt die zweite
        - gib acht auf dich

  # Ways of choosing, and of not choosing
  - options: [Ibis, Hilton, Alte Mühle]
    readings:
      pick Ibis:
        - ibis
        - ich hätte gern das Ibis
        - dann nehme ich halt das Ibis Hotel
        - wir würden gerne das Ibis nehmen
        - kann ich bitte das Ibis haben?
        - geben Sie mir das Ibis
        - ich entscheide mich für das Ibis
        - ich habe mich für das Ibis entschieden
        - ich bleibe beim Ibis
        - lieber das Ibis
        - ich tendiere zum Ibis
        - Ibis klingt echt gut
        - Ibis hört sich gut an
        - das Ibis ist eine gute Wahl
        - Ibis passt mir
        - das Ibis nehme ich
        - das Ibis soll es sein
        - Grüezi, das Ibis, merci vielmal
        - ich glaube das Ibis 🙂
        - Ibis. Das wär's, tschüss
        - nicht das Hilton, sondern das Ibis
        - das Hilton nicht, das Ibis
        - Ibis statt Hilton
        - Hilton, nein warte, Ibis
        - Hilton, ich meinte Ibis
        - doch lieber das Ibis
      pick Alte Mühle: [alte muehle, die Muhle, das mit der Mühle]
      pick Ibis to open: [öffne das Ibis, Ibis öffnen]
      pick Ibis to show: [zeigen Sie mir das Ibis, 'kannst du mir das Ibis zeigen?']
      pick Ibis to go to: [geh zum Ibis]
      pick Ibis to book: [ich möchte das Ibis buchen, ich buche das erste]
      pick Ibis to delete: [lösch das erste]
      pick Ibis to add: [füge das Ibis hinzu]
      pick Ibis with rest:
        - Ibis, und bitte Frühstück hinzufügen
        - das erste, dann schick mir den Beleg
        - Ibis klingt gut. Gibt es Parkplätze?
      exclusion Hilton + Alte Mühle:
        - nicht das Ibis
        - das Ibis nicht
        - bitte nicht das erste
        - auf keinen Fall das Ibis
        - das Ibis lieber nicht
        - ich will das Ibis nicht
        - vergiss das erste
        - kein Ibis
        - das Ibis gefällt mir nicht
      doubt Ibis: ['Ibis, Fensterseite']
      remark Ibis:
        - Ibis?
        - ist das Ibis am Bahnhof
        - erzähl mir mehr über das Ibis
        - beschreib das Ibis
        - Ibis, zu teuer
        - Ibis, lieber nicht
        - Ibis, wenn es Frühstück gibt
        - vielleicht das Ibis
        - Ibis ist furchtbar
        - du hast gesagt Ibis
        - Ibis, ich muss meine Frau fragen
        - Ibis, nein warte
        - kann ich das Ibis stornieren?
      no action:
        - Ibis abbrechen
        - Ibis, war nur Spaß
        - Ibis oder
        - Ibis, von wegen
        - Ibis aus
        - danke für das Ibis
        - weder Ibis noch Hilton
        - Ibis nicht Hilton
        - lieber Ibis als gar nichts
        - Ibis, na toll
        - Ibis nicht buchen

  # Words inside labels
  - options: [Keine Erinnerungen senden, Blaue Jacke, Gluten frei, Essen]
    readings:
      pick Blaue Jacke: [die blauen, die Jacken]
      pick Essen: [Essen]
      no action: [Erinnerungen senden, mit Gluten, 'Gluten frei?', ich möchte morgen mit Freunden essen gehen]

  # Facts
  - options:
      - { label: Iberia, facts: { price: 142, time: '07:15', date: '2026-03-02', stops: 0, duration: 95 } }
      - { label: Lufthansa, facts: { price: 99, time: '14:30', date: '2026-03-03', stops: 1, duration: 180 } }
      - { label: KLM, facts: { price: 210, time: '21:45', date: '2026-03-14', stops: 2, duration: 240 } }
      - { label: Swiss, facts: { price: 120, time: '12:00', date: '2026-03-25', stops: 1, duration: 200 } }
    noun: Flug
    readings:
      pick Iberia:
        - den für 142 €
        - '7:15'
        - '7 Uhr 15'
        - viertel nach sieben
        - viertel acht
        - den Flug am Morgen
        - heute
        - Montag früh
        - den frühesten
        - den schnellsten
        - den Direktflug
        - den mit den wenigsten Stopps
      pick Lufthansa:
        - den günstigsten
        - den für 99,- Euro
        - '14.30 Uhr'
        - halb drei
        - morgen
        - am Dienstag
        - 'Di 14:30'
        - am 3. März
        - Dienstag, den 3. März
        - morgen Nachmittag
      pick KLM:
        - den teuersten
        - viertel vor zehn
        - dreiviertel zehn
        - abends
        - am 14.
        - am vierzehnten
        - den mit 2 Zwischenstopps
        - Sonnabend
      pick Swiss: [den zweitgünstigsten, um 12, zwölf Uhr, '25.03.2026']
      no match: ['17 Uhr', heute Abend, Freitag, halb zwei, um Mitternacht]
      no action:
        - den günstigeren
        - welcher ist am günstigsten?
        - etwas Günstigeres
        - unter 100
        - geht es auch später
        - guten Morgen
        - letzten Dienstag
        - vor 12 Uhr
        - 'ab 14:30'
        - nach 12 Uhr
        - über 120 Euro
        - bis morgen
        - den nächsten
  - options: ['Basis 9,90 € pro Monat', 'Pro 29 € pro Monat']
    readings:
      pick Basis 9,90 € pro Monat: [das günstigere]
      pick Pro 29 € pro Monat: [das für 29 Euro, den teureren Tarif]
      no action: [einen günstigeren Tarif]

  # Messages in themselves
  - options: [Ibis, Hilton]
    widgets: [Favoriten]
    readings:
      'yes':
        - ja
        - jo, passt
        - ja gerne
        - na klar
        - auf jeden Fall
        - warum nicht
        - ich bin einverstanden
        - ja, mach das
        - leg los
        - fortfahren
        - kannst du machen
        - Buchung bestätigen
        - das ist richtig, danke
        - alles korrekt
        - hört sich gut an
        - das stimmt
        - Sie haben recht
        - genau das wollte ich
        - ich nehme es
        - nehm ich
        - genau das
        - alles klar
        - perfekt
        - sehr schön
        - '👍'
      yes with rest: ['ja, und schick mir den Beleg', 'Ja. Können Sie mir die Adresse nennen?']
      'no': [nein, nö danke, auf keinen Fall, bitte nicht, kein Interesse, jetzt nicht, natürlich nicht]
      stop:
        - stopp
        - bitte abbrechen
        - Vorgang abbrechen
        - stopp das
        - hör sofort auf
        - halt
        - es reicht
        - vergiss es
        - hat sich erledigt
        - sei still
        - kannst du bitte aufhören?
      stop with rest: ['halt stopp, falsches Datum']
      stop choosing: [alles abbrechen, vergiss die Liste, nochmal von vorne]
      keep choosing: [weiter auswählen, mach weiter, nicht abbrechen]
      return:
        - zurück
        - zurück zur vorherigen Liste
        - zeig mir nochmal die Optionen
        - die Liste nochmal
        - wo waren wir
        - zurück zum Ibis
        - das andere von vorhin
      return, pick Hilton: ['zurück zur Auswahl, das zweite']
      other: [das andere, 'nein, den anderen']
      wrong: [das nicht, das ist falsch, stimmt nicht, 'das ist nicht, was ich wollte']
      rejection:
        - keins davon
        - weder noch
        - die passen alle nicht
        - etwas anderes
        - was gibt es noch?
        - haben Sie andere Vorschläge?
      hesitation: [hmm, weiß nicht, einen Moment bitte, lass mich überlegen, schwer zu sagen]
      opt out: [abbestellen]
      noise: [asdfgh]
      open it: [öffne es, das öffnen]
      again: [nochmal, wiederhol das]
      in Favoriten, pick Ibis: [das erste in Favoriten]
      in chat, pick Hilton: [das zweite aus dem Chat]
      in list -1, pick Ibis: [das erste von vorhin, das erste auf der vorherigen Seite]
      in list 1, pick Hilton: [das zweite aus der ersten Liste]
      no action:
        - bitte
        - wie bitte
        - danke
        - doch
        - nein, doch
        - na ja
        - ja ja
        - passt schon
        - schon gut
        - schon
        - ja, aber später
        - ja?
        - ja nicht
        - stimmt das
        - ist das richtig
        - ja, warte
        - danke, passt so
        - sicher nicht
        - ok. Stell einen Wecker
        - ich brauche genaue Angaben
        - das ist halt so
        - wo hält der Bus
        - Abo kündigen
        - hör nicht auf
        - Ende März

  # Shapes
  - options: [Gulasch, Paella]
    readings:
      new topic:
        - wie spät ist es in Wien
        - kannst du Jazz spielen?
        - erinnere mich an den Zahnarzt
        - ich brauche ein Ladekabel
        - bitte weck mich
        - rufen Sie mich an
        - Termin verschieben
        - zeig mehr
        - etwas Veganes
        - mehr Ergebnisse
        - nach 18 Uhr
        - nur vegan
        - eine andere Küche
      description: [das warme, ich meine das spanische Gericht, das mit Meeresfrüchten]
      fragment:
        - Geburtstagstorte
        - es ist mit viel Paprika gewürzt
        - kommt aus der ungarischen Tiefebene
        - ist ein dicker Eintopf mit Fleisch
        - meistens im Winter gegessen

  # Words that are harmless one by one
  - options: [Ibis, Hilton 14:30 Dienstag 55 €, Novotel]
    readings:
      pick Ibis:
        [
          Ibis wär super,
          Ibis passt so,
          'nich Novotel, Ibis',
          'Ibis, tschüss',
          'Ibis, schönen Tag noch',
          nicht Novotel aber Ibis,
        ]
      pick Hilton 14:30 Dienstag 55 €: [ich nehme 2, ich entscheide mich für die Zwei]
      'yes':
        ['ja, passt so', hmm ja gerne, 'ja, tun Sie das', mach ruhig, 'ja, will ich', 'ja, alles bestens']
      hesitation: [hmm ja]
      no action:
        - für die zwei
        - für uns zwei
        - ich nehme zwei
        - gib mir eins
        - ich brauche 2
        - brauche ich das erste
        - Ibis war gut
        - Ibis reicht mir jetzt
        - tschüss Ibis
        - hallo alle
        - oh 55 Euro
        - nach halb drei
        - nach dem Dienstag
        - ach ja
        - Ibis, und schick mir nix davon
        - nicht nur Ibis sondern Novotel
        - super Ibis
        - Ibis aber Novotel
        - ach so ok
        - ok tschüss
        - ja hallo
        - passt so danke
        - das ist gut so
        - alles bestens danke
        - ist alles richtig
        - danke, ist ok
        - ich brauche es
        - ja. Ich will sie behalten

  # What must come first is a condition.
  - readings:
      no action: ['Ja. Kann ich vorher meine Fotos sichern?']
