# What Whichone says, unless a session's `wording` says otherwise. It says "Anda", which offends nobody.

replies:
  confirm_stop: Apakah Anda ingin membatalkan dan mulai dari awal, atau lanjut memilih?
  confirm_selection: Apakah maksud Anda {label}?
  no_list: Pilihan mana yang Anda maksud?
  list_paused: Pilihan mana yang Anda maksud? Ketik 'kembali ke pilihan' untuk lanjut memilih.
  list_closed: Daftar itu sudah ditutup. Ketik 'kembali ke pilihan' untuk membukanya lagi, atau sampaikan apa yang Anda inginkan.
  which_list: Ada beberapa daftar yang terbuka. Yang mana yang Anda maksud?
  what_instead: Baik, apa yang ingin Anda lakukan?
  missing_slot: '{Verb} apa?'
  which_option: 'Yang mana maksud Anda: {options}?'
  which_referent: 'Yang mana yang perlu saya ulangi: {options}?'
  repair: Baik, jadi Anda mau yang mana?
  hesitation: Tidak perlu terburu-buru. Pilih salah satu kalau sudah siap, atau sampaikan apa yang Anda butuhkan.
  noise: Maaf, saya kurang paham. Anda mau yang mana?
  out_of_range: Daftar itu hanya sampai nomor {count}. Anda mau yang mana?
  stale_list: Pilihan itu sudah tidak berlaku. Silakan pilih dari daftar terbaru, atau sampaikan apa yang Anda butuhkan.
  show_matches: Yang mana maksud Anda?
  show_again: Berikut pilihannya lagi.
  opening: Membuka {label}…
  stop_execution: Baik, sedang dihentikan…
  stop_list: Baik, kita batalkan. Apa yang ingin Anda lakukan selanjutnya?
  stop_none: Tidak masalah. Apa yang ingin Anda lakukan selanjutnya?
  stop_repeat: Sudah beres. Apa yang ingin Anda lakukan?
  stopped: Baik, sudah dihentikan.
  already_finished: Proses itu sudah selesai.
  another: yang lain
  general_verb: ulangi
