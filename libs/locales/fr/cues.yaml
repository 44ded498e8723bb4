# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

words:
  where: =où | ou
  wh: quoi | =où | quel[le|s|les] | lequel | laquelle | lesquel(s|les) | quand | comment | combien | pourquoi
  subject: je | tu | il | elle | on | nous | vous | ils | elles
  order: >-
    di(s|tes) | donne[z] | mets | mettez | mettre | fai(s|tes|re) | aide[z] | appelle | appelez | rappelle | rappelez
    | écri(s|vez|re) | indique[z] | compare[z] | répète[z] | propose[z] | règle[z] | allume[z] | étein(s|dre) | éteignez
    | calcule[z] | tradui(s|sez) | préviens | prévenez | parle[z] | passe[z] | utilise[z] | essaie | essayez
  often: souvent | généralement | habituellement | parfois | surtout | principalement | traditionnellement
  done: >-
    fait[e] | fabriqué[e] | utilisé[e] | connu[e] | appelé[e] | construit[e] | situé[e] | écrit[e] | sorti[e] | publié[e]
    | servi[e] | cuit[e] | préparé[e] | composé[e] | à base

phrases:
  question:
    - ^ [à | de | d | en | pour | dans | sur | avec | depuis] (<wh> | qui)
    - ^ (que | qu) <word>
    - est-ce [que | qu] | c'est (quoi | <where> | qui) | y a-t-il | combien | pourquoi
    - <wh> $
    - (est | sont | a t | ont | peut | faut | fait | va t) (il | elle | on | ils | elles) | (as | es | sais | peux) tu | (avez | êtes | savez | pouvez) vous
    - (puis | dois | suis | ai) je
    - (dis | dites) m'en plus | en savoir plus | plus (d'infos | d'informations | de détails) | je me demande | compare[r|z] | différence entre
    - ^ (décri(s|vez) | répète[z] | parle[z] moi)
  politeQuestion:
    - ^ (<canYou> | <canI>) [me | m] (<take> | donner | mettre)
    - ^ (<canYou> | <canI>) [me | m] (ouvrir | montrer | afficher | voir | réserver | acheter | commander | ajouter | envoyer | arrêter | annuler)
  request:
    - ^ <order>
    - ^ <word> moi
    - ^ (<iWant> | <iWill> | <canYou> | <canI> | je dois | il (faut | me faut) | j'ai besoin | je cherche) <word>
    - ^ (s'il (vous | te) plaît | svp | stp) <word>
  objection:
    - mais | pourtant | cependant | par contre | quoique | sauf | si | s'il | sinon | à condition | à moins | tant que | selon | ça dépend
    - trop | jamais | pas | ne | n | rien | aucun[e] | (veux | voulais | aime) plus
    - peut-être | éventuellement | plus tard | d'abord | avant (de | d | que) | en attendant | réfléchir | à voir
    - déteste | horrible | nul[le] | mauvais[e] | pire | bof | beurk | ch(er|ère) | hors (de prix | budget) | déjà | allergique
    - ^ (a aimé | a adoré | a réagi)
    - (tu as | t'as | vous avez | il a | elle a) dit
    - (demander à | voir avec | parler à) (mon | ma | mes) | changé d'avis | je (plaisante | rigole | blague) | par erreur
    # Thanks for a thing do not ask for it.
    - (merci [beaucoup | bien] | désolé[e] | pardon) pour (le | la | les | l | ce | cette | mon | ma)
    - merci (de (la | ce | cette | votre | ton | ta) | d'un[e])
    # A wish, and a sneer
    - bon (<weekday> | matin | après-midi) | mais oui, c'est ça
    # What must come first is a condition: "oui, et prévenez-moi avant".
    - (avant | auparavant | au préalable | en premier) $
    # A delay or a duration, and no time of day
    - (dans | en) <time>
    # "Really?"
    - ah bon
    # "J'en prends un" counts, and "je veux un" is unfinished.
    - (<iWant> | prends | prendre | moi | c'est | juste) un[e] $
    # To train, which English would read as the first option.
    - former
    # "Not only X but Y" wants both.
    - pas (juste | seulement)
  searching:
    - autre[s] | différent[e|s|es] | similaire[s] | alternative[s] | ailleurs
    # Without its accent "où" is "ou", which starts no clause, so it cannot be listed as a question.
    - ^ ou <word>
    - ^ [montre[z] moi] (plus | la suite | suivant[e|s]) $
    - quelque chose <word> | plus (d'options | de (choix | résultats))
    - ((moins | plus) de | (en dessous | au-dessus) de | jusqu'à | maximum | max | au moins) <amount>
    - moins ch(er|ère|ers|ères)
    - ^ (avant | après | plus (tôt | tard)) [<time>]
    - (seulement | uniquement) $
  describing:
    - ^ [pas | c'est] (<theOne> | ceux | celles) <word>
    - ^ (le | la) (plus | moins) <word>
    - ^ (je (parle | parlais) (de | du | d) | je (pense | pensais) (à | au) | je (veux | voulais) dire) <word>
    - (<theOne> | ceux | celles) (avec | qui | que | qu | <where> | dont | de | du | sur)
  stating:
    - ^ (c'est | c'était | ça | il (est | a | y a) | elle (est | a) | ils | elles | le | la | l | un | une | pas) <word>
    - ^ (contient | vient | se (passe | déroule) | avec | sans | à propos | <often> | <done> | très) <word>
    - <word> (est | était | sont) (un | une | le | la | <often> | <done>)
  praising:
    - super | top | excellent | parfait | génial | bon
  lacking:
    - sans | pas | non | ne | n | jamais | aucun[e] | hors | sauf | exclu[e|s] | indisponible | ni
  everyday:
    - <wh> | <subject> | qui | que | y | se | son | sa | ses | leur | lui | me | te | est | suis | sont | ai | as | ont
    - après | avant | encore | ici | dehors | chez | vers | entre | sous | plus | moins | très | peu | beaucoup | même
    - hier | jour | journée | nuit | semaine | mois | an | année | temps | heure | minute | fois | prochain[e]
    - grand[e] | petit[e] | long[ue] | court[e] | haut | bas | nouveau | nouvelle[s] | vieux | chaud | froid | facile | libre | meilleur[e]
    - famille | ami[e|s] | gens | homme | femme | maison | travail | vie | monde | chose[s] | nom | lumière[s] | eau | argent | téléphone
    - être | avoir | faire | fait | aller | va | venir | savoir | dire | donner | mettre | aide | besoin
