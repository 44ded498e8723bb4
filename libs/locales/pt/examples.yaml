# The pack's tests: messages, under the reading that they must get. Model-written.

examples:
  # Positions
  - options: [Chá, Café, Suco, Água, Leite]
    readings:
      pick Chá:
        - '1'
        - um
        - a um
        - a primeira
        - o 1º
        - o 1.º resultado
        - a primeira da lista
        - a de cima
        - opção um
        - cha
        - vou na primeira
      pick Café:
        - dois
        - a 2
        - a 2.ª
        - '2a opção'
        - o nº 2
        - número dois
        - a segnuda
        - 'hum, fico com a segunda, obrigada'
        - a 2ª tá ótima
        - um café pfv
        - vou na segunda opção
      pick Suco: [a do meio, o terceiro a contar do fim, o terceiro de baixo pra cima]
      pick Água: [a quarta, a penúltima]
      pick Leite: [o último, a de baixo, a última opção]
      pick Chá + Café:
        - os dois primeiros
        - as primeiras duas
        - '1 e 2'
        - chá e café
        - chá junto com café
        - opções 1 e 2
      pick Café + Suco + Água: ['2-4', do 2 ao 4, de 2 a 4]
      pick Água + Leite: [as duas últimas]
      pick Chá + Café + Suco + Água: [todos menos o último, tudo exceto o leite]
      pick Chá + Café + Suco + Água + Leite: [todas, os cinco]
      several Chá + Café + Suco + Água + Leite: [ambos]
      several Chá + Suco: [chá ou suco, '1 ou 3']
      exclusion Suco + Água + Leite: [nem chá nem café]
      out of range: [opção 9, a décima, onze]
      no action:
        - é a minha primeira vez aqui
        - um segundo
        - uma segunda opção
        - primeira classe
        - segunda via
        - em segunda mão
        - segunda-feira
        - na segunda
        - pode ser segunda
        - prefiro quinta
        - '2ª feira'
        - mesa para 2
        - quero dois
        - me vê um
        - 'primeiro, liga a luz'
        - dois de maio
        - reserva o quarto
        - um quarto
        - segundo o café
        - no 2
        - 'a primeira, senão a segunda'
        - quanto é 3 mais 3
        - a segunda é quanto
        - e a segunda
        - à segunda
        - essa quinta
        - vou na segunda
        - só segunda
        - a última fatura
        - a sesta

  # Ways of choosing, and of not choosing
  - options: [Ibis, Hilton, Moinho Velho]
    readings:
      pick Ibis:
        - ibis
        - queria o Ibis
        - gostaria do Ibis
        - gostei do Ibis
        - escolho o Ibis
        - vou de Ibis
        - vou no Ibis
        - vamos ficar com o hotel Ibis
        - 'me vê o Ibis, por favor'
        - pode ser o Ibis
        - 'pode ser o Ibis?'
        - 'posso escolher o Ibis?'
        - tenho interesse no Ibis
        - acho que é o Ibis
        - só o Ibis
        - 'me vê o Ibis, por favor?'
        - o Ibis parece-me muito bem
        - o Ibis é uma boa opção
        - o Ibis serve
        - o Ibis mesmo
        - o Ibis é o que eu quero
        - 'olá, o Ibis, muito obrigado'
        - 'acho que o Ibis 🙂'
        - 'o Ibis, eu acho'
        - 'o Ibis e é só isso, tchau'
        - o Ibis então
        - o Ibis se faz favor
        - 'o Ibis, se possível'
        - 'sim, o Ibis'
        - 'o Hilton não, o Ibis'
        - 'não, o Ibis'
        - o Ibis e não o Hilton
        - o Ibis em vez do Hilton
        - 'o Hilton, não, pera, o Ibis'
        - 'o Hilton, quer dizer, o Ibis'
        - 'o Hilton, melhor o Ibis'
        - é o Ibis
      pick Moinho Velho: [o moinho, aquele que se chama Moinho Velho]
      pick Ibis to open: [abre o Ibis, 'pode abrir o Ibis?', abra o primeiro]
      pick Ibis to show: [me mostra o Ibis, mostre-me o Ibis]
      pick Ibis to view: [quero ver o Ibis]
      pick Ibis to go to: [vai para o Ibis, ir ao Ibis]
      pick Ibis to find: [encontre o Ibis]
      pick Ibis to book: [reserva o Ibis, quero reservar o primeiro]
      pick Ibis to play: [toca o primeiro]
      pick Ibis to pay: [pagar o Ibis]
      pick Ibis to add: [adiciona o Ibis]
      pick Ibis to delete: [apaga o primeiro]
      pick Ibis to cancel: [cancele o primeiro]
      pick Ibis to approve: [aprova o primeiro]
      pick Ibis to change: [alterar o primeiro]
      pick Ibis to copy: [copiar o primeiro]
      pick Ibis to share: [partilha o Ibis]
      pick Ibis to download: [baixar o primeiro]
      pick Ibis to run: [executa o primeiro]
      pick Ibis to disable: [desativa o primeiro]
      pick Ibis with rest:
        - 'o Ibis, e adiciona o pequeno-almoço'
        - 'o primeiro, depois me manda o recibo'
        - 'Quero o Ibis. Tem estacionamento?'
        - o Ibis e depois me manda o recibo
      exclusion Hilton + Moinho Velho:
        - o Ibis não
        - não quero o Ibis
        - o primeiro não me agrada
        - qualquer um menos o Ibis
        - não gostei do Ibis
      doubt Ibis: ['Ibis, lado da janela']
      remark Ibis:
        - 'o Ibis?'
        - onde fica o Ibis
        - tem piscina no Ibis
        - me fala mais do Ibis
        - descreva o Ibis
        - 'o Ibis, caro demais'
        - 'o Ibis, nem pensar'
        - o Ibis se for reembolsável
        - talvez o Ibis
        - o Ibis é horrível
        - você disse o Ibis
        - 'Curtiu "Ibis"'
        - 'o Ibis, tenho que ver com a minha mulher'
        - 'o Ibis, espera'
        - o Ibis já conheço
        - o Ibis quanto custa
      request Ibis: [manda à Ana a fatura do Ibis]
      no action:
        - já abri o primeiro
        - 'o Ibis, brincadeira'
        - o Ibis ou
        - o Ibis depois
        - 'o Ibis, e não adicione nada'
        - 'o Ibis, mas outro dia'
        - não reserve o Ibis
        - não quero o Ibis não
        - 'o Ibis, né?'
        - para o Ibis
        - o Ibis fechou
        - obrigado pelo Ibis
        - o Ibis é onde
        - o primeiro é o mais caro
        - no Ibis
        - tchau Ibis

  # Words inside labels
  - options: [Não enviar lembretes, Ativar cópias, Cola sem açúcar, Azul escuro, Vermelho, Devoluções]
    readings:
      pick Cola sem açúcar: [a sem açúcar]
      pick Vermelho: [a vermelha]
      pick Devoluções: [devolução]
      no action: [enviar lembretes, desativar cópias, a de açúcar, azul claro]

  # Facts
  - options:
      - { label: TAP, facts: { price: 142, time: '07:15', date: '2026-03-02', stops: 0, duration: 95 } }
      - { label: Gol, facts: { price: 99, time: '14:30', date: '2026-03-03', stops: 1, duration: 180 } }
      - { label: KLM, facts: { price: 210, time: '21:45', date: '2026-03-14', stops: 2, duration: 240 } }
      - { label: Latam, facts: { price: 120, time: '12:00', date: '2026-03-25', stops: 1, duration: 200 } }
    noun: voo
    readings:
      pick TAP:
        - 'o de R$ 142'
        - o de 142
        - '7:15'
        - o das sete e um quarto
        - o voo da manhã
        - hoje
        - na segunda
        - segunda-feira
        - pode ser segunda
        - o mais cedo
        - o mais rápido
        - o direto
        - aquele que tem menos escalas
      pick Gol:
        - o mais barato
        - o voo mais em conta
        - o de 99 reais
        - '14h30'
        - duas e meia da tarde
        - duas e meia
        - o de amanhã
        - terça
        - '3 de março'
        - '2026-03-03'
        - a segunda opção
      pick KLM:
        - o mais caro
        - às dez menos um quarto da noite
        - quinze para as dez
        - o da noite
        - o do dia 14
        - o de 2 escalas
      pick Latam: [o segundo mais barato, ao meio-dia, às 12, '12h', 'dia 25/03']
      several TAP + Gol: [a segunda]
      no match: [às 5 da tarde, esta noite, na sexta, o de 50 euros, às 12 da noite]
      no action:
        - '03/04'
        - mais barato
        - quero um voo mais barato
        - 'qual é o mais barato?'
        - algo mais barato
        - até 100
        - mais tarde
        - TAP mais tarde
        - a TAP é a mais cara
        - depois de terça
        - terça depois das 12
        - em 12h
        - '12 horas'

  # Facts in labels
  - options: ['Básico R$ 29,90/mês', 'Pro R$ 1.000,00/mês']
    readings:
      pick Básico R$ 29,90/mês: [o barato, 'o de 29,90']
      pick Pro R$ 1.000,00/mês: [o plano mais caro, o de mil reais]

  # Large prices
  - options: ['Casa R$ 1,2 milhão', Loft R$ 900 mil]
    readings:
      pick Loft R$ 900 mil: [o mais barato]

  # Days in labels
  - options: ['seg 2, 9h', 'ter 3, 16h30']
    readings:
      pick seg 2, 9h: [às nove]
      pick ter 3, 16h30: [ter 3, o mais tarde, de tarde, terça-feira]

  # Numbers by name
  - options: [{ label: Sol, facts: { stars: 3, camas: 1 } }, { label: Lua, facts: { stars: 4, camas: 2 } }]
    readings:
      pick Lua: [o de 4 estrelas, aquele que tem mais camas]

  # Messages in themselves
  - options: [Ibis, Hilton]
    widgets: [Recentes]
    readings:
      'yes':
        - sim
        - s
        - sim pfv
        - claro que sim
        - isso mesmo
        - isso
        - claro
        - combinado
        - pode
        - pode ser
        - pode sim
        - concordo
        - 'sim, pode confirmar'
        - confirmo a reserva
        - tá bom
        - 'está correto, obrigada'
        - por mim tá ótimo
        - serve
        - tem razão
        - quero esse
        - beleza
        - blz
        - tá
        - '👍'
        - 'sim, essa'
      yes with rest: ['sim, e adiciona uma mala', 'Sim. Pode me enviar o recibo?']
      'no': [não, nao obrigado, 'n', agora não, de jeito nenhum, não precisa]
      stop:
        - para
        - pára com isso
        - cancela isso por favor
        - pode parar
        - esquece
        - deixa pra lá
        - chega
        - cala-te
        - quero sair
        - 'não, para'
        - cancela-o
      stop with rest: ['pera, para, data errada']
      stop choosing: [cancela tudo, esquece as opções, começar de novo]
      keep choosing: [continuar a escolher, continua, não pare]
      return:
        - voltar às opções
        - volta pra lista anterior
        - continuar com a lista
        - mostra as opções de novo
        - 'onde estávamos?'
        - voltar ao Ibis
        - a outra de antes
        - voltar pro menu
      return, pick Hilton: ['voltar às opções, a segunda']
      other: [a outra, 'não, o outro']
      wrong: [essa não, tá errado, não foi isso que eu pedi]
      rejection:
        - nenhuma dessas
        - não gostei de nenhum
        - nem um nem outro
        - outra coisa
        - 'o que mais tem?'
        - 'tem outras opções?'
      hesitation: [hum, não sei, só um segundo, deixa eu pensar, sei lá]
      opt out: [DESCADASTRAR, quero me descadastrar]
      noise: [asdfgh, '???']
      open it: [abre isso, abra-o]
      again: [faz de novo, outra vez]
      in Recentes, pick Ibis: [o primeiro em Recentes]
      in chat, pick Hilton: [o segundo do chat]
      in list -1, pick Ibis: [o primeiro de antes, o primeiro da página anterior]
      in list 1, pick Hilton: [o segundo da primeira lista]
      no action:
        - pois não
        - pois sim
        - 'sim, mas amanhã'
        - 'sim?'
        - 'sim, se der'
        - 'sim, depois'
        - pode ser que sim
        - 'tô bem, obrigado'
        - obrigado
        - 'tudo bem?'
        - já tá bom
        - para mim
        - para amanhã
        - para já
        - para depois
        - para quê
        - para dois
        - não para
        - não cancela
        - tá. Liga a luz
        - preciso de informação correta
        - onde fica a paragem
        - cancela minha assinatura da academia
        - bom...

  # Shapes
  - options: [Goulash, Paella]
    readings:
      new topic:
        - como está o tempo em Oslo
        - o que significa saudade
        - 'você pode tocar um jazz?'
        - poderia baixar o volume
        - me lembra de ligar ao dentista
        - preciso de um carregador
        - procuro canalizador
        - por favor me acorde
        - mais
        - algum prato vegano
        - mais opções
        - depois das 6
        - uma cozinha diferente
      description:
        - a quente
        - me refiro ao prato espanhol
        - a que leva marisco
        - o da panela grande
        - um da Hungria
      fragment:
        - bolo caseiro
        - leva muita páprica doce defumada
        - o guisado é típico de lá
        - é um guisado de carne
        - geralmente comido nos dias frios
        - arroz cozido com açafrão e mexilhões

  # Praise, small talk and putting off, in words that could each agree or pick
  - options: [Entrega, Retirada, Ajuda]
    readings:
      pick Retirada:
        [
          ótimo o segundo,
          ótimo quero retirada,
          'ótimo, retirada',
          não a entrega mas a retirada,
          'oi tudo bem, quero retirada',
        ]
      'yes': [ótimo, top obrigado, ótimo pode confirmar, tudo perfeito, pode seguir]
      hesitation: [já confirmo, depois te confirmo]
      no action:
        - não só entrega mas retirada
        - excelente entrega
        - super entrega
        - valeu a ajuda
        - desculpe pela entrega
        - já era a entrega
        - oi tudo bem
        - e aí, beleza
        - tudo bem, obrigado
        - é isso, obrigado
        - oi a todos
        - tá bom já
        - tá aí
        - sim, e me avisa antes
        - sim, e primeiro me diz o preço
  - options: ['Básico R$ 9,99', 'Plus R$ 9']
    readings:
      pick Básico R$ 9,99: [o de 9 reais e 99, o de 9 e 99 centavos]
  - options: [TAP 2h30, Azul 1h45]
    readings:
      no action: [o mais cedo, às duas e meia]
  - options: [Sábado 9h, Domingo 14h30]
    readings:
      pick Domingo 14h30: [às 2h30, 2h30 da tarde]
      no action: [bom domingo]
  - options: ['Segunda 10:00', 'Segunda 14:30', 'Terça 9:15']
    readings:
      pick Segunda 10:00: [segunda de manhã, segunda às 10, segunda 10h]
      pick Segunda 14:30: [segunda à tarde, 'na segunda às 14:30']
  - options: [Presunto, Queijo, Tomate]
    readings:
      pick Presunto + Queijo: [presunto e queijo]
  - options: ['Gol, duração 5h10', 'TAP, 6h20 de voo']
    readings:
      no action: [o mais cedo]
  - options: ['Gol 5h10, 14:30', 'TAP 6h20, 08:00']
    readings:
      pick TAP 6h20, 08:00: [o mais cedo, '6h20, 08:00']
      no action: [em 5h]

  # What must come first is a condition.
  - readings:
      no action: ['Sim. Posso salvar minhas fotos primeiro?']
