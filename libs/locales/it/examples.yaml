# The pack's tests: messages, under the reading that they must get. Model-written.

examples:
  # Positions
  - options: [Tè, Caffè, Succo, Acqua, Latte]
    readings:
      pick Tè:
        - '1'
        - uno
        - la uno
        - il primo
        - la prima
        - prima opzione
        - il 1°
        - la prima della lista
        - quello in alto
        - opzione uno
        - un tè
      pick Caffè:
        - due
        - la 2
        - n. 2
        - il numero due
        - la 2ª
        - la seconda
        - il secnodo
        - ehm, prendo il secondo, grazie
        - no il secondo
        - un caffe' per favore
        - secondo me la seconda
      pick Succo: [quello in mezzo, il terzo dall'alto, la terza dal basso]
      pick Acqua: [la penultima, l'acqua]
      pick Latte: [l'ultimo, l’ultima opzione, quella in fondo]
      pick Tè + Caffè:
        - i primi due
        - '1 e 2'
        - il tè e il caffè
        - le opzioni 1 e 2
        - il tè insieme al caffè
        - la prima e la seconda
      pick Caffè + Succo + Acqua: ['2-4', dalla 2 alla 4]
      pick Acqua + Latte: [le ultime 2]
      pick Tè + Caffè + Succo + Acqua: [tutti tranne l'ultimo, tutto meno il latte]
      pick Tè + Caffè + Succo + Acqua + Latte: [tutte, prendo tutto, tutti e cinque]
      several Tè + Caffè + Succo + Acqua + Latte: [entrambi, tutte e due]
      several Tè + Succo: [tè o succo, la 1 oppure la 3]
      out of range: [opzione 9, il decimo, sei, la sei]
      no action:
        - prima
        - prima la seconda
        - il caffè prima
        - quella prima
        - prima devo sentire mio marito
        - è la prima volta
        - un secondo
        - un quarto
        - '1 ora'
        - tutti bene
        - il primo è il secondo
        - primo piano
        - uno solo
        - grazie per il caffè
        - secondo te
        - secondo me
        - sei perfetto
        - un tavolo per 2
        - le due
        - alle 3
        - dal 2 al 4
        - il primo maggio
        - il mio ultimo ordine
        - per ultimo
        - ne voglio due
        - ciao a tutti
        - in seconda classe
        - quanto fa 2 e 3

  # Ways of choosing, and of not choosing
  - options: [Ibis, Hilton, Vecchio Mulino]
    readings:
      pick Ibis:
        - l'Ibis
        - vorrei l'Ibis
        - mi piace l'hotel Ibis
        - scelgo Ibis
        - vada per l'Ibis
        - posso avere l'Ibis?
        - mi dai l'Ibis?
        - dammi l'Ibis
        - va bene l'Ibis
        - l'Ibis va benissimo
        - l'Ibis è perfetto
        - l'Ibis mi sembra un'ottima scelta
        - l'Ibis fa al caso mio
        - ciao, l'Ibis, grazie mille
        - Ibis, ti ringrazio
        - direi l'Ibis 🙂
        - Ibis. È tutto, buona giornata
        - l'Ibis e basta
        - allora l'Ibis
        - meglio l'Ibis
        - è l'Ibis
        - ora l'Ibis
        - l'Ibis e perfetto
        - no non l'Hilton, l'Ibis
        - non l'Hilton, l'Ibis
        - l'Ibis invece dell'Hilton
        - Hilton, anzi Ibis
        - Hilton, volevo dire Ibis
        - l'Hilton no, l'Ibis
      pick Vecchio Mulino: [il mulino, quello che si chiama Vecchio Mulino, quello del mulino]
      pick Ibis to open: [apri l'Ibis, 'puoi aprire il primo?']
      pick Ibis to show: [mostrami l'Ibis, fammi vedere la prima]
      pick Ibis to view: [vorrei vedere l'Ibis]
      pick Ibis to go to: [vai su Ibis]
      pick Ibis to check: [controlla l'Ibis]
      pick Ibis to book: [prenota l'Ibis, prenoto il primo]
      pick Ibis to delete: [elimina il primo]
      pick Ibis to rename: [rinomina Ibis]
      pick Ibis to share: [condividi l'Ibis]
      pick Ibis to approve: [approva il primo]
      pick Ibis with rest:
        - l'Ibis, e aggiungi la colazione
        - il primo, poi mandami la ricevuta
        - Prendo l'Ibis. C'è il parcheggio?
      exclusion Hilton + Vecchio Mulino:
        - non l'Ibis
        - non voglio l'Ibis
        - la prima no
        - qualsiasi tranne l'Ibis
        - l'Ibis non mi piace
      doubt Ibis: ['Ibis, lato finestrino']
      remark Ibis:
        - l'Ibis?
        - com'è l'Ibis
        - quanto costa l'Ibis
        - c'è la piscina all'Ibis
        - dimmi di più sull'Ibis
        - descrivimi l'Ibis
        - Ibis, troppo caro
        - la prima è troppo cara
        - Ibis, assolutamente no
        - l'Ibis se è rimborsabile
        - magari l'Ibis
        - hai detto Ibis
        - Ha messo mi piace a "Ibis"
        - Ibis, devo chiedere a mia moglie
        - Ibis, aspetta
      request Ibis: [scrivi ad Anna per l'Ibis]
      no action:
        - non voglio più l'Ibis
        - Ibis annulla
        - Ibis, scherzavo
        - Ibis o
        - Ibis, e non aggiungere niente
        - né l'Ibis né l'Hilton
        - non prenotare l'Ibis
        - Ibis, no grazie
        - Ibis, come no
        - Ibis dopo
        - si paga l'Ibis

  # Words inside labels
  - options:
      [
        Non inviare promemoria,
        Attiva i backup,
        Cola senza zucchero,
        Glutine,
        Giacca rossa,
        Mario Bianchi,
        Spedizioni,
      ]
    readings:
      pick Cola senza zucchero: [quella senza zucchero]
      pick Giacca rossa: [quello rosso, le giacche]
      pick Spedizioni: [la spedizione]
      no action:
        - invia promemoria
        - disattiva i backup
        - quella con zucchero
        - no glutine
        - Maria

  # Facts
  - options:
      - { label: Iberia, facts: { price: 142, time: '07:15', date: '2026-03-02', stops: 0, duration: 95 } }
      - { label: Lufthansa, facts: { price: 99, time: '14:30', date: '2026-03-03', stops: 1, duration: 180 } }
      - { label: KLM, facts: { price: 210, time: '21:45', date: '2026-03-14', stops: 2, duration: 240 } }
      - { label: Vueling, facts: { price: 120, time: '12:00', date: '2026-03-25', stops: 1, duration: 200 } }
    noun: volo
    readings:
      pick Iberia:
        - quello da 142 €
        - '7:15'
        - alle sette e un quarto
        - il volo della mattina
        - oggi
        - il prima possibile
        - stamattina
        - quello che parte prima
        - il più veloce
        - il volo diretto
        - quello con meno scali
        - quello con meno stops
      pick Lufthansa:
        - il più economico
        - il volo meno caro
        - quello che costa meno
        - quello da € 99
        - alle 14.30
        - le due e mezza
        - '2 e mezza'
        - domani pomeriggio
        - martedi
        - il 3 marzo
        - mar 3 mar
        - 'mar 14:30'
      pick KLM:
        - il più caro
        - alle dieci meno un quarto
        - il volo notturno
        - quello del 14
        - il 14
        - quello con 2 scali
      pick Vueling: [il secondo più economico, a mezzogiorno, quello delle 12, il 25/03]
      no match: [alle 17, stasera, venerdì, quello da 50 euro]
      no action:
        - '03/04'
        - più economico
        - qual è il più economico?
        - sotto i 100 euro
        - più tardi
        - 'dopo le 14:30'
        - KLM è il più caro
        - KLM e' il piu caro
        - 'Lufthansa e alle 14:30'
        - 'Lufthansa è alle 14:30'
        - domani no
        - da martedì
  - options: ['Base 9,99 € al mese', 'Pro 1.200,50 € al mese']
    readings:
      pick Base 9,99 € al mese: [il piano più economico, 'quello da 9,99 euro']
      pick Pro 1.200,50 € al mese: ['quello da 1.200,50 €', quello più costoso]

  # Messages in themselves
  - options: [Ibis, Hilton]
    widgets: [Recenti]
    readings:
      'yes':
        - sì
        - si
        - si'
        - certo
        - esatto
        - volentieri
        - confermo
        - confermo la prenotazione
        - vai
        - sì, procedi pure
        - è tutto corretto, grazie
        - per me va bene
        - hai ragione
        - è proprio quello che volevo
        - lo prendo
        - va bene
        - d'accordo
        - perfetto
        - top
        - tutto ok
        - '👍'
      yes with rest: ['sì, e aggiungi un bagaglio', 'Sì. Puoi mandarmi la ricevuta?']
      'no':
        - 'no'
        - no grazie
        - meglio di no
        - assolutamente no
        - non adesso
        - neanche per sogno
      stop:
        - stop
        - annulla
        - fermati per favore
        - voglio annullare
        - lascia perdere
        - no lascia stare
        - basta
        - stai zitto
        - annullalo
      stop with rest: ['aspetta stop, data sbagliata']
      stop choosing: [annulla tutto, dimentica le opzioni, ricominciamo da capo]
      keep choosing: [continua a scegliere, andiamo avanti, non annullare]
      return:
        - indietro
        - torna alle opzioni
        - torniamo alla lista precedente
        - riapri l'elenco
        - mostrami di nuovo le opzioni
        - dove eravamo rimasti
        - torniamo all'Ibis
      return, pick Hilton: ['torna alle opzioni, la seconda']
      other: [l'altro, "no, l'altra"]
      wrong: [non quello, è sbagliato, non è quello che intendevo]
      rejection:
        - nessuna di queste
        - niente
        - nessuno dei due
        - né l'uno né l'altro
        - qualcos'altro
        - ci sono altre opzioni?
      hesitation: [boh, non lo so, un secondo, aspetta un attimo, fammi pensare]
      opt out: [disiscrivimi, annulla iscrizione]
      noise: [asdfgh, '???']
      open it: [aprilo, apri quello]
      again: [fallo di nuovo, un'altra volta]
      in Recenti, pick Ibis: [il primo in Recenti]
      in chat, pick Hilton: [il secondo della chat]
      in list -1, pick Ibis: [il primo di prima, la prima della lista precedente]
      in list 1, pick Hilton: [il secondo della prima lista]
      no action:
        - magari
        - grazie
        - fine
        - va bene così
        - a posto, grazie
        - bene, grazie
        - come no
        - sì, ma domani
        - sì se è gratis
        - sì?
        - sì, aspetta
        - si parte
        - certo che no
        - non va bene
        - va bene. Metti una sveglia
        - dov'è la fermata
        - annulla il mio abbonamento in palestra
        - non fermarti
        - basta che sia gratis
        - cancella tutto

  # Shapes
  - options: [Gulasch, Paella]
    readings:
      new topic:
        - che tempo fa a Oslo
        - puoi mettere del jazz?
        - ricordami di chiamare il dentista
        - mi serve un caricatore
        - per favore abbassa tutto il volume
        - di più
        - più opzioni
        - qualcosa di leggero
        - dopo le 18
        - solo vegetariano
        - cucina diversa
      description:
        - quello caldo
        - intendo il piatto spagnolo
        - quella con i frutti di mare
        - il più piccante
      fragment:
        - torta salata
        - ha tanta paprika affumicata dentro
        - viene dalle pianure dell'Europa centrale
        - questo stufato è un simbolo nazionale

  # Praise, leave-taking and putting off, in words that could each agree or pick
  - options: [Tè, Consegna, Aiuto]
    readings:
      pick Consegna:
        [
          ottimo il secondo,
          ottimo prendo la consegna,
          'ottimo, consegna',
          non il tè ma la consegna,
          vado col secondo,
        ]
      pick Tè: [prendo il te, quello con tè]
      'yes': [ottimo, ottimo grazie, ottimo procedi, 'sì grazie, a domani']
      hesitation: [poi ti confermo]
      no action:
        - non solo tè ma consegna
        - ottimo aiuto
        - super consegna
        - scusa per la consegna
        - secondo la consegna
        - a te
        - per te
        - prendo due
        - ciao, tutto bene
        - tutto bene grazie
        - e sicuro
        - sì, e avvisami prima
  - options: ['Lunedì 9,99 €', 'Martedì 9 €']
    readings:
      pick Lunedì 9,99 €: [quello da 9€99, quello da 9 euro e 99]
      no action: [a martedì, 'grazie, a martedì', è il più caro]

  # What must come first is a condition.
  - readings:
      no action: ['Sì. Posso prima salvare le foto?']
