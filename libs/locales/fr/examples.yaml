# The pack's tests: messages, under the reading that they must get. Model-written.

examples:
  # Positions
  - options: [Thé, Café, Jus, Eau, Lait]
    readings:
      pick Thé:
        - '1'
        - un
        - la une
        - le un svp
        - le premier
        - la 1ère
        - le 1er
        - la toute première de la liste
        - celui du haut
        - option un
        - un thé
      pick Café:
        - deux
        - le 2
        - n°2
        - numéro deux
        - choix no 2
        - la 2e
        - le 2eme
        - la seconde
        - le deuxeime
        - euh, je prends le deuxième, merci
        - non le deuxième
        - un cafe stp
      pick Jus:
        - celui du milieu
        - le troisième en partant du haut
        - le 3e en partant de la fin
      pick Eau: [l'avant-dernier, l’avant dernière, de l'eau]
      pick Lait: [le dernier, la derniere option, celle d'en bas, du lait]
      pick Thé + Café:
        - les deux premiers
        - '1 et 2'
        - le thé et le café
        - options 1 et 2
        - le thé ainsi que le café
      pick Café + Jus + Eau: ['2-4', de 2 à 4]
      pick Eau + Lait: [les 2 dernières]
      pick Thé + Café + Jus + Eau: [tous sauf le dernier, tout sauf le lait]
      pick Thé + Café + Jus + Eau + Lait: [toutes les options, je prends tout, les cinq]
      several Thé + Café + Jus + Eau + Lait: [les deux, l'un et l'autre]
      several Thé + Jus: [thé ou jus, le 1 ou bien le 3]
      out of range: [option 9, le dixième, vingt et un]
      no action:
        - c'est ma première visite
        - un deuxième
        - une seconde
        - deux secondes
        - une table pour 2
        - pour deux
        - en premier
        - la dernière fois
        - ma dernière commande
        - le premier mai
        - du 2 au 4
        - je veux un
        - juste un
        - voilà tout
        - bonjour tous
        - j'en prends un
        - j'en veux deux
        - le premier pas
        - à la une
        - former
        - quoi de neuf
        - en seconde classe
        - combien font 2 et 3

  # Ways of choosing, and of not choosing
  - options: [Ibis, Hilton, Vieux Moulin]
    readings:
      pick Ibis:
        - l'Ibis
        - je voudrais l'Ibis
        - j'aimerais bien l'hôtel Ibis
        - je vais prendre l'Ibis
        - on part sur l'Ibis
        - est-ce que je peux avoir l'Ibis ?
        - pouvez-vous me donner l'Ibis ?
        - mettez-moi l'Ibis
        - va pour l'Ibis
        - ce sera l'Ibis
        - l'Ibis me va très bien
        - Ibis c'est parfait
        - l'Ibis est un bon choix
        - l'Ibis ira bien
        - bonjour, l'Ibis, merci beaucoup
        - Ibis, je vous remercie
        - je pense l'Ibis 🙂
        - Ibis. Ce sera tout, bonne journée
        - l'Ibis du coup
        - pas le Hilton, l'Ibis
        - l'Ibis plutôt que le Hilton
        - on va dire l'Ibis
        - non pas le Hilton, l'Ibis
        - Hilton, non attends, Ibis
        - Hilton, je voulais dire Ibis
        - le Hilton non, l'Ibis
      pick Vieux Moulin: [le moulin, celui qui s'appelle Vieux Moulin]
      pick Ibis to open: [ouvre l'Ibis, ouvrir le premier]
      pick Ibis to show: [montre-moi l'Ibis, "peux-tu m'afficher l'Ibis ?"]
      pick Ibis to view: [je veux voir l'Ibis]
      pick Ibis to go to: [va sur Ibis]
      pick Ibis to check: [vérifie l'Ibis]
      pick Ibis to book: [réserve le 1, réservez l'Ibis, je réserve le premier]
      pick Ibis to delete: [supprime le premier]
      pick Ibis to rename: [renomme Ibis]
      pick Ibis to share: [partage l'Ibis]
      pick Ibis to approve: [approuve le premier]
      pick Ibis with rest:
        - l'Ibis, et ajoute le petit-déjeuner
        - le premier, puis envoie-moi le reçu
        - Je prends l'Ibis. Y a-t-il un parking ?
      exclusion Hilton + Vieux Moulin:
        - pas l'Ibis
        - je ne veux pas de l'Ibis
        - je veux pas le premier
        - n'importe lequel sauf l'Ibis
        - l'Ibis non
        - l'Ibis ne me plaît pas
      doubt Ibis: ['Ibis, côté fenêtre']
      remark Ibis:
        - l'Ibis ?
        - est-ce que l'Ibis a une piscine
        - l'Ibis est-il loin
        - dois-je payer l'Ibis
        - l'Ibis c'est combien
        - l'Ibis il ferme quand
        - dis-m'en plus sur l'Ibis
        - décris l'Ibis
        - Ibis, trop cher
        - Ibis, surtout pas
        - l'Ibis si c'est remboursable
        - peut-être l'Ibis
        - Ibis, bof
        - tu as dit Ibis
        - A aimé « Ibis »
        - Ibis, je dois voir avec ma femme
        - Ibis, attends
      request Ibis: [écris à Anne pour l'Ibis]
      no action:
        - je veux plus l'Ibis
        - merci pour le Hilton
        - je ne veux plus de l'Ibis
        - Ibis annule
        - Ibis, je rigole
        - Ibis ou
        - l'Ibis où
        - si l'Ibis
        - Ibis, et n'ajoute rien
        - ni l'Ibis ni le Hilton
        - ne réserve pas l'Ibis
        - Ibis, non merci
        - où est l'Ibis
        - l'Ibis d'abord

  # Words inside labels
  - options: [Ne pas envoyer de rappels, Activer les sauvegardes, Cola sans sucre, Remboursable, Veste verte]
    readings:
      pick Cola sans sucre: [le sans sucre]
      pick Veste verte: [le vert, les vestes]
      no action:
        - envoyer des rappels
        - désactive les sauvegardes
        - celui avec sucre
        - non remboursable

  # Facts
  - options:
      - { label: Iberia, facts: { price: 142, time: '07:15', date: '2026-03-02', stops: 0, duration: 95 } }
      - { label: Lufthansa, facts: { price: 99, time: '14:30', date: '2026-03-03', stops: 1, duration: 180 } }
      - { label: KLM, facts: { price: 210, time: '21:45', date: '2026-03-14', stops: 2, duration: 240 } }
      - { label: Vueling, facts: { price: 120, time: '12:00', date: '2026-03-25', stops: 1, duration: 200 } }
    noun: vol
    readings:
      pick Iberia:
        - celui à 142 €
        - '7h15'
        - sept heures et quart
        - le vol du matin
        - aujourd'hui
        - le plus tôt
        - le plus tôt possible
        - le plus rapide
        - le vol direct
        - celui avec le moins d'escales
        - le moins de stops
      pick Lufthansa:
        - le moins cher
        - le meilleur prix
        - celui à quatre-vingt-dix-neuf euros
        - nonante-neuf euros
        - celui à 99e
        - '14h30'
        - à 2h30
        - à 14 h 30
        - deux heures et demie
        - demain après-midi
        - mardi
        - le 3 mars
        - mar. 3 mars
        - mar 14h30
      pick KLM:
        - le plus cher
        - dix heures moins le quart
        - le vol de nuit
        - celui du 14
        - le 14
        - celui avec 2 escales
      pick Vueling: [le deuxième moins cher, à midi, '12h', le 25/03]
      no match: ['17h', ce soir, cet après-midi, vendredi, celui à 50 €]
      no action:
        - '03/04'
        - moins cher
        - lequel est le moins cher ?
        - moins de 100 euros
        - plus tard
        - avant 14h30
        - '2h30'
        - pas demain
        - dans 12h
  - options: ['Essentiel 9,99 €/mois', 'Pro 29 € par mois']
    readings:
      pick Essentiel 9,99 €/mois: [la formule la moins chère, 'celle à 9,99 €']
      pick Pro 29 € par mois: [celle à 29 euros, la plus chère]
  - options: [Train 2h10, Avion 1h55]
    readings:
      no action: [le plus tôt]

  # Messages in themselves
  - options: [Ibis, Hilton]
    widgets: [Récents]
    readings:
      'yes':
        - oui
        - ouais
        - bien sûr
        - tout à fait
        - volontiers
        - je confirme
        - je valide la réservation
        - vas-y
        - oui, vous pouvez y aller
        - c'est bien ça, merci
        - c'est bon
        - oui c'est bon merci
        - ça me va
        - ça marche
        - vous avez raison
        - c'est exactement ce que je voulais
        - je le prends
        - je veux bien
        - d'accord
        - dac
        - parfait
        - top
        - tout est ok
        - '👍'
      yes with rest: ['oui, et ajoute un bagage', "Oui. Pouvez-vous m'envoyer le reçu ?"]
      'no':
        - non
        - non merci
        - nan
        - surtout pas
        - pas pour le moment
        - pantoute
        - je ne pense pas
      stop:
        - stop
        - annuler
        - arrête ça stp
        - je veux annuler
        - laisse tomber
        - non laisse tomber
        - non arrête
        - ça suffit
        - tais-toi
        - annule-le
      stop with rest: ['attends stop, mauvaise date']
      stop choosing: [annule tout, oublie les options, on recommence]
      keep choosing: [continuer à choisir, on continue, n'arrête pas]
      return:
        - retour
        - retour aux options
        - revenir à la liste précédente
        - reprenons la liste
        - montre-moi encore les options
        - on en était où
        - revenons à l'Ibis
      return, pick Hilton: ['retour aux options, le deuxième']
      other: [l'autre, "non, l'autre"]
      wrong: [pas celui-là, c'est faux, ce n'est pas ce que je voulais dire]
      rejection:
        - aucun de ceux-là
        - aucune ne me convient
        - ni l'un ni l'autre
        - autre chose
        - vous avez d'autres options ?
      hesitation:
        - euh
        - je sais pas
        - une seconde
        - attendez un instant
        - laissez-moi réfléchir
      opt out: [me désabonner, DESINSCRIPTION]
      noise: [qsdfgh, '???']
      open it: [ouvre-le, ouvre ça]
      again: [encore une fois, refais-le]
      in Récents, pick Ibis: [le premier dans Récents]
      in chat, pick Hilton: [le deuxième dans le chat]
      in list -1, pick Ibis: [le premier de tout à l'heure, le premier de la liste précédente]
      in list 1, pick Hilton: [le deuxième de la première liste]
      no action:
        - si
        - merci
        - ça va
        - ça ira, merci
        - c'est bon, merci
        - ah bon
        - bien merci
        - assez bien
        - laisse faire
        - non stop
        - oui, mais demain
        - oui si c'est gratuit
        - oui ?
        - oui, attends
        - pas d'accord
        - c'est pas bon
        - d'accord. Mets une alarme
        - où est l'arrêt de bus
        - annule mon abonnement à la piscine
        - ne pas annuler
        - je veux bien un taxi
        - c'est bien trop cher

  # Shapes
  - options: [Goulash, Paella]
    readings:
      new topic:
        - quel temps fait-il à Oslo
        - qu'en penses-tu
        - où dormir
        - ou dormir
        - tu peux mettre du jazz ?
        - rappelle-moi d'appeler le dentiste
        - réveille-moi tôt
        - j'ai besoin d'un chargeur
        - svp baisser chauffage
        - la suite
        - plus d'options
        - quelque chose de léger
        - après 18h
        - végétarien uniquement
        - autre cuisine
      description:
        - celui qui est chaud
        - je parle du plat espagnol
        - celle aux fruits de mer
        - le plus épicé
      fragment:
        - gâteau basque
        - il y a beaucoup de paprika dedans
        - vient des plaines d'Europe centrale
        - ce ragoût est un symbole national

  # Praise, leave-taking and putting off, in words that could each agree or pick
  - options: [Livraison, Retrait, Aide]
    readings:
      pick Retrait:
        [
          super le deuxième,
          super je prends le retrait,
          'super, retrait',
          pas la livraison mais le retrait,
          'le 2 merci, à demain',
        ]
      'yes': [super, super merci, super c'est parti, 'oui merci, à mardi']
      hesitation: [après je confirme]
      no action:
        - pas juste la livraison mais le retrait
        - super livraison
        - top livraison
        - merci de l'aide
        - merci de votre livraison
        - désolé pour la livraison
        - la livraison ça ira merci
        - voilà, c'est tout
        - oui allô
        - mais oui c'est ça
        - oui, et prévenez-moi avant
  - options: [Lundi 10h, Mardi 9h15, Plus]
    readings:
      no action: [à mardi, 'merci, à mardi', bon mardi, à plus]
  - options: [Basique 9€99, Mini 9 €, Maxi 9€50/mois, Forfait 10 € 50 Go]
    readings:
      pick Basique 9€99: ['celui à 9,99 €', celui à 9 euros 99]
      pick Mini 9 €: [celui à 9 euros]
      pick Maxi 9€50/mois: [celui à neuf euros cinquante]
      pick Forfait 10 € 50 Go: [celui à 10 euros]
  - options: [Vol A 2h30, Vol B 14h30]
    readings:
      no action: [le plus tôt]
  - options: ['Bus, durée : 5h10', 'Train, 6h20 de trajet']
    readings:
      no action: [le plus tôt]
  - options: ['Bus 5h10, 14:30', 'Train 6h20, 08:00']
    readings:
      pick Train 6h20, 08:00: [le plus tôt, '6h20, 08:00']
      no action: [en 5h]

  # What must come first is a condition.
  - readings:
      no action: ['Oui. Puis-je garder une copie au préalable ?']
