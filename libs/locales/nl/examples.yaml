# The pack's tests: messages, under the reading that they must get. Model-written.

examples:
  # Positions
  - options: [Thee, Koffie, Sap, Water, Melk]
    readings:
      pick Thee:
        - '1'
        - één
        - een
        - de eerste
        - de eerste van de lijst
        - de bovenste graag
        - die bovenaan
        - nr. 1
        - optie een
      pick Koffie:
        [
          twee,
          '#2',
          keuze nummer 2,
          de 2e,
          'doe die tweede maar',
          'de eerste niet, de tweede wel',
          'ik denk dat ik de tweede neem',
          '2de',
          de twede,
          'euh, doe maar de tweede, merci',
        ]
      pick Sap: [de middelste, die in het midden, de derde van boven, de derde van onderen]
      pick Water: [de voorlaatste, de een na laatste, '4de optie']
      pick Melk: [de laatste, de onderste, de 5e aub]
      pick Thee + Koffie: [de eerste twee, de twee eerste, '1 en 2', opties 1 en 2, thee samen met koffie]
      pick Koffie + Sap + Water: ['2-4', '2 t/m 4', twee tot en met vier]
      pick Water + Melk: [de laatste twee]
      pick Thee + Koffie + Sap + Water: [allemaal behalve de laatste, alles behalve melk]
      pick Thee + Koffie + Sap + Water + Melk: [allemaal, alle vijf]
      several Thee + Koffie + Sap + Water + Melk: [allebei]
      several Thee + Sap: [thee of sap]
      out of range: [optie 9, de tiende]
      no action:
        - de eerste keer
        - voor het eerst
        - eerst
        - eerste hulp
        - eerste klas
        - ten eerste
        - een derde
        - een van de twee
        - de tweede, maar
        - een seconde
        - ik wil een
        - een tafel voor twee
        - alleen twee
        - mijn laatste bestelling
        - de laatste tijd
        - twee mei
        - tweede kerstdag
        - alles goed
        - alles prima
        - hallo allemaal
        - deel 2
        - '2 ticket'
        - klopt de tweede
        - liever thee dan koffie

  # Ways of choosing, and of not choosing
  - options: [Ibis, Hilton, Oude Molen]
    readings:
      pick Ibis:
        - ibis
        - ik wil graag het Ibis
        - doe mij maar Ibis
        - dan neem ik het Ibis hotel
        - ik had graag het Ibis gehad
        - mag ik het Ibis?
        - kan ik het Ibis krijgen?
        - geeft u mij maar het Ibis
        - ik ga voor Ibis
        - ik blijf bij het Ibis
        - liever Ibis
        - Ibis lijkt me heel leuk
        - Ibis ziet er goed uit
        - Ibis is een goede keuze
        - Ibis past mij
        - Ibis dan maar
        - Ibis wordt het
        - goeiemorgen, Ibis, alvast bedankt
        - Ibis denk ik 🙂
        - Ibis. Dat was het, doei
        - niet Hilton, Ibis
        - niet Hilton maar wel Ibis
        - Hilton niet, Ibis
        - Ibis in plaats van Hilton
        - Hilton, nee wacht, Ibis
        - Hilton, ik bedoel Ibis
      pick Oude Molen: [oudemolen, de molen, die met de molen]
      pick Ibis to open: [open Ibis, Ibis openen]
      pick Ibis to show: [toon me het Ibis, 'kun je het Ibis laten zien?']
      pick Ibis to go to: [ga naar Ibis]
      pick Ibis to book: [ik wil het Ibis boeken, ik boek de eerste]
      pick Ibis to delete: [verwijder de eerste]
      pick Ibis to add: [voeg Ibis toe]
      pick Ibis with rest:
        - Ibis, en voeg ontbijt toe
        - de eerste, en mail me de bon
        - Ibis klinkt goed. Is er parkeerplek?
      exclusion Hilton + Oude Molen:
        - niet Ibis
        - Ibis niet
        - liever niet de eerste
        - zeker niet Ibis
        - doe maar niet de eerste
        - ik wil het Ibis niet
        - vergeet de eerste
        - geen Ibis
        - Ibis valt af
      doubt Ibis: ['Ibis, raamkant']
      remark Ibis:
        - Ibis?
        - is het Ibis bij het station
        - vertel me meer over Ibis
        - beschrijf het Ibis
        - Ibis, te duur
        - Ibis, liever niet
        - Ibis als er ontbijt is
        - misschien Ibis
        - Ibis is vreselijk
        - je zei Ibis
        - Ibis, even mijn vrouw vragen
        - Ibis, nee wacht
        - kan ik Ibis annuleren?
      no action:
        - Ibis annuleren
        - Ibis, grapje
        - Ibis of
        - Ibis, maar
        - Ibis uit
        - bedankt voor het Ibis
        - Ibis niet Hilton
        - Ibis niet boeken
        - Ibis, dank je feestelijk

  # Words inside labels
  - options: [Geen herinneringen sturen, Rood, Factuur, Suiker vrij]
    readings:
      pick Rood: [de rode]
      pick Factuur: [facturen]
      no action:
        - herinneringen sturen
        - met suiker
        - suiker vrij?
        - ik ben morgen de hele dag vrij
        - ons huis is groot

  # Facts
  - options:
      - { label: Iberia, facts: { price: 142, time: '07:15', date: '2026-03-02', stops: 0, duration: 95 } }
      - { label: Lufthansa, facts: { price: 99, time: '14:30', date: '2026-03-03', stops: 1, duration: 180 } }
      - { label: KLM, facts: { price: 210, time: '21:45', date: '2026-03-14', stops: 2, duration: 240 } }
      - {
          label: Transavia,
          facts: { price: 120, time: '12:00', date: '2026-03-25', stops: 1, duration: 200 },
        }
    noun: vlucht
    readings:
      pick Iberia:
        - die van € 142
        - '7:15'
        - kwart over zeven
        - kwart na 7
        - de vlucht in de ochtend
        - vandaag
        - maandagochtend
        - de vroegste
        - de snelste
        - de rechtstreekse vlucht
        - die met de minste tussenstops
      pick Lufthansa:
        - de goedkoopste
        - die van 99 euro
        - '14.30 uur'
        - '14u30'
        - half drie
        - morgen
        - op dinsdag
        - 'di 14:30'
        - '3 maart'
        - dinsdag 3 mrt
        - morgenmiddag
      pick KLM: [de duurste, kwart voor tien, "'s avonds", op de 14e, die met 2 tussenstops, zaterdagavond]
      pick Transavia: [de op een na goedkoopste, om 12, twaalf uur, '25/03']
      no match: ['17 uur', vanavond, vrijdag, half twee, om middernacht]
      no action:
        - de goedkopere
        - welke is het goedkoopst?
        - iets goedkopers
        - onder de 100
        - kan het later
        - goede morgen
        - laatste dinsdag
        - voor 12 uur
        - 'vanaf 14:30'
        - tot morgen
        - de volgende
  - options: ['Basis € 9,90 per maand', 'Pro € 29 per maand']
    readings:
      pick Basis € 9,90 per maand: [de goedkopere]
      pick Pro € 29 per maand: [die van 29 euro, het duurdere abonnement]
      no action: [een goedkoper abonnement, een goedkopere optie]

  # Messages in themselves
  - options: [Ibis, Hilton]
    widgets: [Favorieten]
    readings:
      'yes':
        - ja
        - ja hoor
        - graag
        - jazeker
        - akkoord
        - waarom niet
        - ik ga akkoord
        - ja, doe maar
        - ga je gang
        - de boeking bevestigen
        - da's goed, merci
        - is goed
        - helemaal goed
        - ziet er goed uit
        - dat klopt
        - u heeft gelijk
        - precies wat ik wilde
        - die neem ik
        - oké
        - prima
        - top
        - '👍'
      yes with rest: ['ja, en stuur me de bon', 'Ja. Kun je het adres mailen?']
      'no':
        - nee
        - neen dank u
        - nee hoor
        - doe maar niet
        - liever niet
        - geen interesse
        - nu even niet
        - dat hoeft niet
        - natuurlijk niet
      stop:
        - stop
        - annuleren aub
        - stop maar
        - annuleer dat
        - hou op
        - zo is het genoeg
        - laat maar
        - wees stil
        - kun je daarmee stoppen?
      stop with rest: ['ho stop, verkeerde datum']
      stop choosing: [alles annuleren, vergeet de lijst, opnieuw beginnen]
      keep choosing: [verder kiezen, ga door, niet stoppen]
      return:
        - terug
        - terug naar de vorige lijst
        - laat de opties nog eens zien
        - de lijst opnieuw
        - waar waren we gebleven
        - terug naar Ibis
        - die andere van daarnet
      return, pick Hilton: ['terug naar de opties, de tweede']
      other: [de andere, 'nee, die andere']
      wrong: [die niet, dat is fout, klopt niet, dat is niet wat ik bedoel]
      rejection:
        - geen van beide
        - allebei niet
        - er zit niks bij
        - iets anders
        - wat heb je nog meer?
        - zijn er andere opties?
      hesitation: [hmm, ik weet het niet, momentje, even denken]
      opt out: [uitschrijven]
      noise: [asdfgh]
      open it: [open hem]
      again: [nog een keer, herhaal dat]
      in Favorieten, pick Ibis: [de eerste in Favorieten]
      in chat, pick Hilton: [de tweede uit de chat]
      in list -1, pick Ibis: [de eerste van daarnet, de eerste op de vorige pagina]
      in list 1, pick Hilton: [de tweede uit de eerste lijst]
      no action:
        - alstublieft
        - dank je
        - nou ja
        - ja ja
        - het is goed zo
        - ja, maar later
        - ja?
        - ja toch
        - dank je, het is goed
        - ja daag
        - ja, wacht
        - klopt dat
        - is dat goed
        - zeker niet
        - oké. Zet een wekker
        - ik heb de juiste gegevens nodig
        - waar stopt de bus
        - mijn abonnement annuleren
        - stop niet
        - laat maar zien

  # Shapes
  - options: [Goulash, Paella]
    readings:
      new topic:
        - hoe laat is het in Gent
        - kun je jazz opzetten?
        - herinner me aan de tandarts
        - ik zoek een oplader
        - graag wakker maken
        - afspraak verzetten
        - de afspraak van morgen verzetten
        - toon meer
        - iets veganistisch
        - meer resultaten
        - na 18 uur
        - alleen vegetarisch
        - een andere keuken
      description: [de warme, ik bedoel het Spaanse gerecht, die met zeevruchten, 'de gele met garnalen erin']
      fragment:
        - verjaardagstaart
        - de saus is dik en pittig
        - er zit veel gerookte paprika in
        - komt uit de Hongaarse laagvlakte
        - is een dikke stoofpot met vlees
        - meestal in de winter gegeten

  # Words that are harmless one by one
  - options: [Koffie, Thee 14:30 €55, Melk]
    readings:
      pick Koffie:
        [
          geef mij de eerste maar,
          ik ga voor 1,
          'hé, koffie',
          'koffie, doei',
          'koffie, fijne dag',
          niet melk maar koffie,
        ]
      'yes': [oh ja graag, dat is hem, ja doe, okidoki]
      stop: [annuleer hem maar]
      hesitation: [hmm ja]
      no action:
        - koffie, maar wel met melk
        - koffie noch melk
        - liever dan koffie
        - die twee
        - doe maar twee
        - ik neem twee
        - dat is het laatste
        - koffie is goed hè
        - zou ik koffie nemen
        - doei koffie
        - oh 55 euro
        - over 55 euro
        - voor half drie
        - voor de middag
        - o ja
        - koffie, en stuur nooit die rommel
        - niet alleen koffie maar melk
        - prima koffie
        - koffie maar melk
        - ja hè
        - oké doei
        - dat is het dan
        - ja. Ik wil hem houden

  # What must come first is a condition.
  - readings:
      no action: ['Ja. Kan ik vooraf een kopie maken?']
