# Courtesy, and phrases that are a message in themselves.

words:
  hello: ciao | salve | buongiorno | buonasera | buon giorno | buona sera | ehi | hey
  accurate: <good> | esatt(o|a) | corrett(o|a) | vero | confermato
  halt: >-
    stop | annulla[re|te|lo|la|rlo|rla] | ferma[re|ti|lo|la|tevi] | si fermi | interromp(i|ere|ilo|a) | smetti[la] | smettere
    | esci | uscire | termina[re] | stoppa | cancella[re] | cancel | alt
  wantYouTo: <canYou> | <iWant> | devi
  task: >-
    (l | il | la | quest[o|a]) [mi(o|a)] [ultim(o|a)] (azione | operazione | richiesta | processo | procedura | comando)
    [in corso]
  lists: lista | elenco | opzioni | scelte | menu | risultati | proposte
  theList: (la | l | le | il | i | quest[a|o|e|i]) <lists>
  toTheList: (alla | all | alle | al | ai) <lists>
  goBack: torn(a|are|iamo|o|i) | ritorn(a|are|iamo) | riportami
  aMoment: '[solo] (un | 1) (attimo | attimino | momento | secondo | sec | minuto | istante) | due (secondi | minuti)'
  ofThese: (di | tra | fra) (quest(e|i) [<lists>] | quell(e|i) | loro) | (dei | delle) (<several> | <lists>)

phrases:
  please:
    - per (favore | piacere | cortesia) | perfavore | x favore | pf | pls | please | cortesemente | gentilmente | se possibile | ti prego | 🙏
  courtesy:
    - '[tante | molte | mille] (grazie | grz | thanks) [mille | tante | infinite | ancora] [di tutto | (per l | dell) aiuto]'
    - (ti | la | vi) ringrazio | molto gentile | gentilissim(o|a)
    # It may answer "come stai?" or decline, so it agrees to nothing by itself.
    - '[tutti | tutto] bene, grazie | tutti bene | <hello>, tutto (bene | ok)'
    - <hello> [a tutti] | bot | assistente
    # "A martedì" takes leave, and picks no Tuesday.
    - ^ a (<weekday> | domani | stasera | dopo | più tardi) $
    - arrivederci | a presto | buona (giornata | serata) | [cordiali] saluti
    # "La prima e basta" stops nothing.
    - '(<is> tutto [per (ora | oggi)] | e basta) $'
    - eh[m] | uhm | mm[m] | hm[m] | ah | oh | beh | be | dai | ops | scus(a|i|ami)
    - allora | dunque | quindi | pure | solo | invece | in realtà | per ora | adesso | subito | per (me | noi) | io
    # Elsewhere "ora" is an hour.
    - ^ ora
    - direi [che] | (penso | credo) [che] | secondo me
    - 🙂 | 😊 | 😀 | 😃 | 😄 | ☺ | ❤
  # Not "magari", which is also "maybe", nor "a posto" and "va bene così", which also decline.
  'yes':
    - sì | sì(i|ii) | sisi | yes | yep | 👍 | 👌 | ✅ | ✔
    - certo [che sì] | ma (certo | sì) | certamente | assolutamente | sicuramente | sicuro | ovviamente | ovvio | naturalmente | senz'altro
    - esatto | esattamente | giusto | corretto | affermativo | volentieri | con piacere | perché no | proprio così | (direi | penso | credo) di sì
    - "[lo | la] confermo | conferma[to|re] | accetto | approvo | sono (d'accordo | sicur(o|a)) | ci sto | affare fatto"
    - (confermo | conferma) (la prenotazione | l'ordine | il pagamento | l'appuntamento)
    - vai | vada pure | proced(i|a|iamo|ete) | fallo | fai pure | faccia pure | facciamolo | facciamo così | (puoi | può) (procedere | confermare)
    - (<is> [tutto] | tutto | [mi] (sembra | pare) [tutto] | sarebbe) [<very>] <accurate> [<forMe>]
    - (mi | ci | <forMe>) (va | sta) (bene | benissimo) | va benissimo
    - (hai | ha) ragione | (buona | ottima) idea | la risposta <is> sì
    - <is> [proprio] (<theOne> [che (voglio | volevo | intendevo)] | così) | proprio <theOne>
    - l(o|a) (prendo | voglio)
  okay:
    # "Top" must not be left to English, where it is the first option.
    - ok | okay | okey | oki | okk | va bene | vabbene | d'accordo | nessun problema | tutto chiaro
    - '[molto] (bene | benissimo | perfetto | ottimo | fantastico | eccellente | top)'
  'no':
    - no | no(o|oo) | nah | nope | negativo | 👎 | ❌
    - (assolutamente | proprio | meglio [di] | certo che | (direi | penso | credo | preferisco | preferirei) di | per (ora | adesso | il momento) | ora | adesso) no
    - non (ora | adesso | ancora | oggi | proprio | credo | penso | mi interessa | serve | confermo | farlo | sono d'accordo) | per niente | niente affatto
    - neanche per (sogno | idea) | non se ne parla | mai
  stop:
    - '[<wantYouTo>] <halt> [<task> | quello che stai facendo]'
    - '[no] (lasci[a|amo] (stare | perdere) | annulla | ferma[ti] | basta) | non importa | [non] fa niente | 🛑'
    - basta [così]
    - '[stai | sta] zitt(o|a) | taci | silenzio | (smetti[la] di | basta) parlare'
  stopChoosing:
    - '[<wantYouTo>] (annulla[re] | ferma[re] | interrompi | dimentica | lascia (stare | perdere)) (tutto | <theList> | la (scelta | selezione))'
    - '[<wantYouTo>] (ricomincia[re|mo] [da (capo | zero) | daccapo] | ripart(i|ire|iamo) da (capo | zero))'
  keepChoosing:
    - continu(a|o|are|iamo) [a scegliere] | (vai | andiamo) avanti | prosegui[amo] | tieni <theList>
    # These agree too, but never to cancelling.
    - proced(i|a|iamo|ete)
    - non <halt> | non fermarti
  return:
    - (<goBack> | indietro) <toTheList> | [<goBack> | vai] indietro [<toTheList>]
    - <goBack> (<toTheList> | alla pagina) (precedent(e|i) | di prima) {back=1}
    - (riprend(i|iamo|ere) | riapri | rivedere | fammi rivedere | rimostra[mi]) <theList>
    - (mostra[mi] | fammi vedere) [di nuovo | ancora] <theList> [di nuovo]
    - quali erano <theList> | dove eravamo [rimasti]
  returnTo:
    - <goBack> (a | al | all | alla | ai | agli | alle)
  other:
    - (l | quell) altr(o|a) [opzione]
  wrong:
    - non [<is>] (quest(o|a) | <theOne>) | (quest(o|a) | <theOne>) no | non <is> (giusto | corretto | vero | così) | non va bene
    - '[<is>] (sbagliat(o|a) | errato | falso) | hai (sbagliato | capito male) | <entry> sbagliat(o|a)'
    - non <is> (<theOne> | ciò) che (volevo | intendevo | ho (chiesto | detto))
  rejection:
    - nessun(o|a) [<ofThese>] [<goes> | mi (piace | interessa | convince)] | niente di tutto (ciò | questo)
    - ^ (niente | nulla) $
    - né l'un(o|a) né l'altr(o|a) | non quest(e|i) | non (me ne | mi) piace nessun(o|a)
    - qualcos'altro | qualcosa (d'altro | di diverso) | (cos | che) altro [c <is> | hai | avete]
    - (c <is> | hai | ha | avete) (altro | qualcos'altro) | [ci sono | hai | avete] altre (opzioni | proposte)
  hesitation:
    - ehm | uhm | mm[m] | hm[m] | mah | boh | aspett(a|i) | 🤔
    - non [lo] so [ancora] | non saprei | non sono sicur(o|a) | sono indecis(o|a) | forse
    - (poi | dopo) [ti | le] confermo
    # "Is it safe?"
    - <is> sicuro
    - '[aspett(a|i) | dammi | mi dia] <aMoment>'
    - (fammi | fammici | lasciami) (pensare | vedere) | ci (penso | devo pensare | sto pensando) | vediamo | difficile scegliere
  optOut:
    - disiscrivimi | disiscriviti | disiscrizione | (annulla | cancella) [l] iscrizione
