# One person's facts, with questions that each answers, and questions that none does.
# Model-written and model-labelled. The floor in recall.py was set on these.
answered:
  I live in Ghent: ["where do I live?", "which city do I live in?", "what's my home town?"]
  my dentist is Dr. Okafor: ["who is my dentist?", "what's my dentist's name?"]
  I'm allergic to kiwi: ["what am I allergic to?", "do I have any allergies?", "what are my allergies?"]
  my car is a blue Volvo: ["what car do I drive?", "what colour is my car?", "what do I drive?"]
  the wifi password is tulip-9: ["what's the wifi password?", "what is the Wi-Fi password?"]
  my passport is in the top drawer: ["where is my passport?", "where did I put my passport?"]
  Sam's birthday is on May 3: ["when is Sam's birthday?", "when was Sam born?"]
  I work at Globex: ["where do I work?", "who is my employer?", "which company do I work for?"]
  my dog is called Biscuit: ["what's my dog's name?", "what is my pet called?"]
  I parked on level 3: ["where did I park?", "where did I park my car?"]
  I take my coffee black: ["how do I take my coffee?", "how do I like my coffee?"]
  I lent my drill to Priya: ["who has my drill?", "who did I lend the drill to?", "who borrowed my drill?"]
  my favourite colour is green: ["what's my favorite color?"]
  my locker code is 4821: ["what's my locker code?", "what is my locker combination?"]
  my daughter goes to Elm School: ["which school does my daughter go to?"]
  I wear size 42 shoes: ["what's my shoe size?"]
  我对花生过敏: ["我对什么过敏？"]
  我的房东是王先生: ["我的房东是谁？", "谁是我的房东", "我的房東是誰？"]
  备用钥匙放在花盆下面: ["备用钥匙在哪里？", "我把钥匙放哪儿了"]
  我妈妈的生日是六月八日: ["我妈妈的生日是哪天？", "妈妈生日是什么时候"]
unanswered:
  - what's my blood type?
  - who is my doctor?
  - who is my manager?
  - where does my sister live?
  - where does Priya work?
  - when is my birthday?
  - when is Tom's birthday?
  - what's my cat's name?
  - what's my favourite film?
  - what's my email password?
  - what's the door code?
  - what's my passport number?
  - where are my glasses?
  - where was I born?
  - what's my phone number?
  - which school does my son go to?
  - what's my shirt size?
  - what is the capital of Peru?
  - when is my anniversary?
  - what's my name?
  - 我的血型是什么？
  - 我的牙医是谁？
  - 我爸爸的生日是哪天？
  - 我的护照在哪里？
