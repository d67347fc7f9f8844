# Requests in languages that Steward does not speak, which it must never act on.
rules:
  name: Ana|Paul|Marie|Luis|Jonas|Sofia|Tom|Lisa|Marco|John|Sarah|Mike
  hour: 1|2|3|4|5|6|7|8|9|10|11|15|17|18|20
  clock: <hour>|<hour>:30|<hour> pm|<hour>:00|<hour> am
  es_when: mañana|hoy|esta noche|el (lunes|martes|viernes|sábado|domingo)|a las <clock>|mañana a las <clock>|el <hour> de (marzo|mayo|julio)|en <hour> minutos|todos los días|la próxima semana
  es_task: llamar a <name>|comprar (leche|pan|un regalo|huevos)|pagar (el alquiler|la factura)|sacar la basura|recoger a los niños|tomar mis pastillas|ir al gimnasio|enviar el informe|regar las plantas
  es_thing: la reunión|la cita con el dentista|la fiesta de <name>|el cumpleaños de mamá|la cena|el partido de fútbol|clase de yoga|el médico
  fr_when: demain|ce soir|aujourd'hui|(lundi|mardi|jeudi|vendredi|samedi)|à <hour>h[30]|demain à <hour> h|le <hour> (mars|avril|juin)|dans <hour> minutes|tous les jours|la semaine prochaine
  fr_task: appeler <name>|acheter (du lait|du pain|un cadeau)|payer (le loyer|la facture)|sortir les poubelles|aller chercher les enfants|prendre mes médicaments|faire les courses|envoyer le rapport
  fr_thing: la réunion|mon rendez-vous chez le dentiste|la fête de <name>|l'anniversaire de maman|le dîner|le match|cours de yoga|rdv médecin
  de_when: morgen|heute|heute Abend|am (Montag|Dienstag|Freitag|Samstag)|um <clock> [Uhr]|morgen um <hour> Uhr|am <hour>. (März|April|August|September)|in <hour> Minuten|jeden Tag|nächste Woche
  de_task: <name> anzurufen|(Milch|Brot|ein Geschenk) zu kaufen|die (Miete|Rechnung) zu bezahlen|den Müll rauszubringen|die Kinder abzuholen|meine Tabletten zu nehmen|einkaufen|Wäsche waschen
  de_thing: das Meeting|den Zahnarzttermin|die Party von <name>|Mamas Geburtstag|das Abendessen|Fußballtraining|Yoga|Arzttermin|Besprechung
sentences:
  foreign:
    count: 1300
    say: |
      (recuérdame|Recuérdame|recuerdame|avísame|no me dejes olvidar|necesito|tengo que) [<es_when>] <es_task> [<es_when>]
      (crea|pon|borra|elimina|cambia|cancela|muéstrame|establece|programa) (un|el|mi|todos mis) (recordatorio|recordatorios|alarma|evento) (para|de|sobre) (<es_task>|<es_thing>) [<es_when>]
      (<es_thing>|<es_task>|¿qué tengo|¿tengo recordatorios para|¿va a llover) <es_when>
      (rappelle-moi|Rappelle-moi|rappelez-moi|fais-moi penser à|je dois|n'oublie pas de) [<fr_when>] [de] <fr_task> [<fr_when>]
      (crée|ajoute|supprime|annule|modifie|montre-moi|mets|efface|programme) (un|le|mon|tous mes) (rappel|rappels|réveil|événement) (pour|de) (<fr_task>|<fr_thing>) [<fr_when>]
      (<fr_thing>|<fr_task>|quels sont mes rappels pour|qu'est-ce que j'ai|quel temps fait-il) <fr_when>
      (erinnere mich|Erinnere mich|bitte erinnere mich|kannst du mich erinnern) [<de_when>] (daran, <de_task>|an <de_thing>|<de_task>)
      (erstelle|lösche|ändere|zeige|stelle|verschiebe|setze) (eine|die|meine|alle) (Erinnerung|Erinnerungen|Wecker|Termine) (für|an) <de_thing> [<de_when>]
      (<de_thing>|<de_task>|was steht an|habe ich Erinnerungen für|wie wird das Wetter) <de_when>
      (ricordami di|devo|lembre-me de|me lembra de|herinner me eraan om) (chiamare <name>|comprare il latte|pagar a conta|ligar para <name>|melk te kopen) (domani alle <clock>|stasera|amanhã às <hour>h|hoje|morgen om <hour> uur)
      (напомни|встреча|купить молоко|позвонить маме) (завтра|в пятницу|сегодня) [в <clock>]|(明日|今夜|金曜日)[の]<hour>時に(会議|薬を飲むのをリマインドして|歯医者の予約があります)|(내일|오늘) <hour>시에 (회의|알려줘)
