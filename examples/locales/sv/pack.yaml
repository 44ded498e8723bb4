# Enough Swedish to pick by position, and to say yes, no and stop. Model-written.

words:
  ordinal: första {1} | andra {2} | tredje {3}

phrases:
  position:
    - '{number:digits} {bare=1}'
    - '{place:ordinal}'
    - sista {fromEnd=1}
  article: [den | det]
  choosing: [jag (tar | vill ha)]
  refusing: [inte]
  please: [tack]
  'yes': [ja | javisst]
  'no': [nej]
  stop: [stopp | avbryt]
  question: [^ (vad | hur | var | när | vilken)]

replies:
  which_option: 'Vilken menar du: {options}?'
  confirm_selection: Menade du {label}?

examples:
  - options: [Te, Kaffe, Saft]
    readings:
      pick Te: ['1', den första]
      pick Saft: ['jag tar den sista, tack']
      exclusion Kaffe + Saft: [inte den första]
      'yes': [ja tack]
      'no': [nej]
      stop: [avbryt]
      new topic: [hur blir vädret]
      no action: [det är första gången]
