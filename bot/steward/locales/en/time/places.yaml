# Names beyond those of the zones themselves and those that CLDR has in these locales.
locales: [en]
zones:
  America/New_York: >-
    eastern, us eastern, east coast, nyc, ny, new york city, brooklyn, manhattan, boston,
    philadelphia, washington dc, dc, atlanta, miami, orlando, tampa, charlotte, raleigh, pittsburgh,
    baltimore, cleveland, columbus, cincinnati, newark, florida, massachusetts, new jersey,
    pennsylvania, virginia, north carolina, south carolina, ohio, maine, maryland, connecticut,
    vermont, new hampshire, michigan
  America/Chicago: >-
    central, us central, houston, dallas, austin, san antonio, minneapolis, st louis, kansas city,
    nashville, memphis, new orleans, milwaukee, texas, illinois, minnesota, wisconsin, missouri,
    louisiana, alabama, oklahoma, iowa
  America/Denver: mountain, salt lake city, albuquerque, boulder, colorado, utah, new mexico, montana
  America/Phoenix: arizona, tucson
  America/Los_Angeles: >-
    pacific, us pacific, west coast, la, sf, san francisco, bay area, silicon valley, seattle,
    portland, san diego, san jose, oakland, sacramento, las vegas, palo alto, california, oregon,
    nevada, washington state
  America/Anchorage: alaska
  Pacific/Honolulu: hawaii
  America/Toronto: ottawa, montreal, quebec, ontario
  America/Edmonton: calgary, alberta
  America/Vancouver: british columbia
  America/Mexico_City: guadalajara
  America/Sao_Paulo: rio, rio de janeiro, brasilia, belo horizonte
  America/Bogota: medellin
  America/Guayaquil: quito, ecuador
  America/Santiago: chile
  America/Argentina/Buenos_Aires: argentina, buenos aires
  Europe/London: >-
    uk, britain, great britain, british, england, scotland, wales, manchester, birmingham, leeds,
    liverpool, bristol, edinburgh, glasgow, cardiff, oxford, cambridge
  Europe/Dublin: irish, cork
  Europe/Lisbon: portugal, porto
  Europe/Madrid: spain, barcelona, valencia, seville
  Europe/Paris: french, lyon, marseille, toulouse
  Europe/Brussels: ghent, antwerp
  Europe/Amsterdam: holland, rotterdam, the hague, utrecht
  Europe/Berlin: germany, german, central european, munich, hamburg, frankfurt, cologne, stuttgart
  Europe/Zurich: geneva, basel, bern
  Europe/Rome: milan, naples, turin, florence
  Europe/Warsaw: krakow, wroclaw
  Europe/Stockholm: gothenburg
  Europe/Athens: eastern european
  Europe/Kyiv: ukraine, kiev, lviv, kharkiv, odesa
  Europe/Moscow: st petersburg, saint petersburg
  Europe/Istanbul: turkey, ankara, izmir, istanbul
  Africa/Johannesburg: cape town, durban, pretoria
  Africa/Lagos: abuja
  Africa/Casablanca: rabat, marrakesh
  Asia/Jerusalem: tel aviv, haifa
  Asia/Dubai: uae, abu dhabi
  Asia/Riyadh: jeddah, mecca
  Asia/Qatar: doha
  Asia/Karachi: lahore, islamabad
  Asia/Kolkata: >-
    india, indian, mumbai, bombay, delhi, new delhi, bangalore, bengaluru, chennai, hyderabad, pune,
    ahmedabad
  Asia/Bangkok: chiang mai, phuket
  Asia/Ho_Chi_Minh: vietnam, hanoi, ho chi minh city
  Asia/Kuala_Lumpur: malaysia, penang
  Asia/Makassar: bali
  Asia/Manila: cebu
  Asia/Shanghai: >-
    china, beijing, shenzhen, guangzhou, chengdu, hangzhou, wuhan, nanjing, xian, tianjin, suzhou,
    chongqing
  Asia/Hong_Kong: hk
  Asia/Taipei: kaohsiung, taichung
  Asia/Seoul: korea, busan
  Asia/Tokyo: osaka, kyoto, yokohama, nagoya, fukuoka, sapporo
  Australia/Sydney: new south wales, canberra
  Australia/Brisbane: gold coast, queensland
  Pacific/Auckland: new zealand, nz, wellington, christchurch
