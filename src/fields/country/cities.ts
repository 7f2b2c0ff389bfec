import { namesTable } from "./place-name.js";

/** The largest cities of the countries that most addresses come from, in their own language and in English. */
const CITIES = `
AE Dubai/Abu Dhabi/Sharjah, AR Buenos Aires/Rosario/Mendoza, AT Wien/Vienna/Graz/Linz/Salzburg/Innsbruck
AU Sydney/Melbourne/Brisbane/Perth/Adelaide/Canberra/Hobart/Darwin, BD Dhaka, BG Sofia/Plovdiv
BE Bruxelles/Brussel/Brussels/Antwerpen/Antwerp/Gent/Liège/Brugge/Leuven
BR São Paulo/Rio de Janeiro/Brasília/Belo Horizonte/Curitiba/Porto Alegre/Recife/Fortaleza/Salvador/Campinas
CH Zürich/Genève/Geneva/Basel/Bern/Lausanne/Luzern/Lugano/Winterthur, CL Santiago, CO Bogotá/Medellín/Barranquilla
CN Beijing/Shanghai/Guangzhou/Shenzhen/Chengdu/Wuhan/Tianjin/Hangzhou/Nanjing, CZ Praha/Prague/Brno/Ostrava
DE Berlin/Hamburg/München/Muenchen/Munich/Köln/Koeln/Cologne/Frankfurt/Frankfurt am Main/Stuttgart/Düsseldorf/Leipzig
DE Dortmund/Essen/Bremen/Dresden/Hannover/Nürnberg/Nuremberg/Bonn/Mannheim/Karlsruhe/Münster/Wiesbaden/Heidelberg
DK København/Copenhagen/Aarhus/Odense/Aalborg, EE Tallinn, EG Cairo/Giza, FI Helsinki/Espoo/Tampere/Turku
ES Madrid/Barcelona/Valencia/Sevilla/Seville/Zaragoza/Málaga/Bilbao/Murcia/Alicante/Granada/Palma
FR Paris/Marseille/Lyon/Toulouse/Nice/Nantes/Strasbourg/Montpellier/Bordeaux/Lille/Rennes/Grenoble/Reims/Dijon
GR Athina/Athens/Thessaloniki, HK Kowloon, HR Zagreb, HU Budapest, ID Jakarta/Surabaya/Bandung
IE Dublin/Cork/Galway/Limerick/Waterford, IL Tel Aviv/Jerusalem/Haifa, IS Reykjavík
IN Mumbai/Delhi/New Delhi/Bengaluru/Bangalore/Hyderabad/Chennai/Kolkata/Pune/Ahmedabad/Jaipur/Gurugram/Gurgaon/Noida
IT Roma/Rome/Milano/Milan/Napoli/Naples/Torino/Turin/Palermo/Genova/Bologna/Firenze/Florence/Venezia/Verona/Bari
JP Tokyo/Osaka/Yokohama/Nagoya/Kyoto/Kobe/Sapporo/Fukuoka, KE Nairobi, KR Seoul/Busan/Incheon, LT Vilnius, LV Riga
MA Casablanca/Rabat, MY Kuala Lumpur, NG Lagos/Abuja, NO Oslo/Bergen/Trondheim/Stavanger
MX Ciudad de México/Mexico City/CDMX/Guadalajara/Monterrey/Puebla/Tijuana/Querétaro/Cancún/Mérida/Zapopan
NL Amsterdam/Rotterdam/Den Haag/The Hague/Utrecht/Eindhoven/Groningen/Tilburg/Leiden/Haarlem/Delft
NZ Auckland/Wellington/Christchurch/Dunedin/Tauranga, PE Lima, PH Manila/Quezon City/Makati/Cebu City
PK Karachi/Lahore/Islamabad, PL Warszawa/Warsaw/Kraków/Łódź/Wrocław/Poznań/Gdańsk, PT Lisboa/Lisbon/Porto/Coimbra
RO București/Bucharest/Cluj-Napoca, RS Beograd/Belgrade, RU Moscow/Moskva/Москва/Санкт-Петербург/Novosibirsk
SA Riyadh/Jeddah, SE Stockholm/Göteborg/Gothenburg/Malmö/Uppsala, SG Singapore, SI Ljubljana, SK Bratislava
TH Bangkok, TR İstanbul/Ankara/İzmir, TW Taipei, UA Kyiv/Kiev/Київ/Lviv/Kharkiv, VN Hanoi/Ho Chi Minh City
ZA Johannesburg/Cape Town/Durban/Pretoria`;

const countryByCity = namesTable(CITIES);

/** The country of the best-known city with this look-up key. Smaller namesakes exist, so it proves nothing alone. */
export function countryOfCity(key: string): string | undefined {
  return countryByCity.get(key);
}
