/** Larger towns, regions and countries where the four languages are written. */
export const PLACES = `Aachen, Aalen, Aschaffenburg, Augsburg, Baden-Baden, Baden-Württemberg, Basel, Bayern, Bayreuth, Berlin,
  Bern, Bielefeld, Bocholt, Bochum, Bonn, Bottrop, Brandenburg, Braunschweig, Bremen, Bremerhaven, Celle, Cham, Chemnitz,
  Cologne, Cottbus, Dachau, Darmstadt, Dessau, Deutschland, Dortmund, Dresden, Duisburg, Düren, Düsseldorf, Emden,
  Erfurt, Erlangen, Eschborn, Essen, Flensburg, Frankfurt, Freiburg, Freising, Fulda, Fürth, Garching, Gera, Germany,
  Gießen, Görlitz, Goslar, Gotha, Graz, Greifswald, Gütersloh, Hagen, Halle, Hamburg, Hameln, Hamm, Hanau, Hannover,
  Heilbronn, Herne, Hessen, Innsbruck, Iserlohn, Jena, Kaiserslautern, Karlsruhe, Kassel, Kempten, Kiel, Koblenz, Köln,
  Konstanz, Krefeld, Landau, Landshut, Leipzig, Leverkusen, Linz, Lübeck, Lüdenscheid, Luzern, Magdeburg, Mainz,
  Mannheim, Minden, Moers, Mönchengladbach, München, Munich, Münster, Neumünster, Neuss, Niedersachsen, NRW,
  Nordrhein-Westfalen, Nürnberg, Österreich, Osnabrück, Paderborn, Passau, Plauen, Potsdam, Regensburg, Remscheid,
  Rhein-Main, Rheinland-Pfalz, Rostock, Saarland, Sachsen, Salzburg, Salzgitter, Schleswig-Holstein, Schweiz, Schwerin,
  Siegen, Speyer, Stralsund, Straubing, Stuttgart, Thüringen, Trier, Ulm, Unna, Weiden, Weimar, Wetzlar, Wien,
  Wiesbaden, Wilhelmshaven, Wismar, Worms, Wuppertal, Zürich, Zwickau, bundesweit, deutschlandweit,
  Alkmaar, Almelo, Almere, Alphen, Amersfoort, Amstelveen, Amsterdam, Antwerpen, Apeldoorn, Arnhem, Assen, Baarn,
  Barneveld, België, Bergen op Zoom, Best, Brabant, Breda, Brugge, Brussel, Capelle, Delft, Den Bosch, Den Haag,
  Den Helder, Deventer, Diemen, Doetinchem, Drachten, Drenthe, Ede, Eindhoven, Emmen, Enschede, Flevoland, Friesland,
  Gelderland, Gent, Gorinchem, Gouda, Haarlem, Hasselt, Heerlen, Helmond, Hengelo, 's-Hertogenbosch, Hilversum,
  Hoofddorp, Hoorn, Houten, Leeuwarden, Leiden, Lelystad, Leusden, Leuven, Limburg, Maastricht, Mechelen, Nederland,
  Netherlands, Nieuwegein, Nijmegen, Noord-Brabant, Noord-Holland, Oss, Overijssel, Purmerend, Randstad, Roermond,
  Roosendaal, Rotterdam, Schiphol, Sittard, Terneuzen, The Hague, Tiel, Tilburg, Twente, Utrecht, Veenendaal, Veghel,
  Venlo, Vlaardingen, Weert, Woerden, Zeeland, Zeist, Zoetermeer, Zuid-Holland, Zutphen, Zwolle,
  Aberdeen, Bath, Belfast, Birmingham, Blackpool, Bolton, Brighton, Bristol, Cambridge, Cardiff, Carlisle, Cheltenham,
  Chester, Cork, Cornwall, Coventry, Crawley, Croydon, Derby, Devon, Doncaster, Dorset, Dublin, Dundee, Durham,
  Edinburgh, England, Essex, Exeter, Glasgow, Gloucester, Hull, Ipswich, Ireland, Kent, Lancaster, Leeds, Leicester,
  Lincoln, Liverpool, London, Luton, Maidstone, Manchester, Midlands, Milton Keynes, Newcastle, Newport, Norfolk,
  Northampton, Norwich, Oxford, Preston, Reading, Scotland, Sheffield, Slough, Somerset, Southampton, Stockport,
  Suffolk, Sunderland, Surrey, Sussex, Swansea, Swindon, Wales, Wigan, Wolverhampton, Worcester, York,
  Atlanta, Austin, Baltimore, Boston, Brooklyn, California, Charlotte, Chicago, Cincinnati, Cleveland, Colorado,
  Columbus, Dallas, Denver, Detroit, Florida, Houston, Indianapolis, Kansas City, Las Vegas, Los Angeles, Miami,
  Minneapolis, Mountain View, New Jersey, New York, New York City, NYC, Ohio, Orlando, Palo Alto, Philadelphia, Phoenix,
  Pittsburgh, Portland, Raleigh, Sacramento, Salt Lake City, San Antonio, San Diego, San Francisco, San Jose, Seattle,
  St Louis, Tampa, Texas, Washington, Addis Ababa, Auckland, Bangalore, Barcelona, Beijing, Brisbane, Brussels, Calgary,
  Cape Town, Dubai, Hong Kong, Johannesburg, Kraków, Kuala Lumpur, Lagos, Lisbon, Madrid, Melbourne, Montreal, Mumbai,
  Nairobi, Paris, Perth, Prague, Shanghai, Singapore, Stockholm, Sydney, Toronto, Vancouver, Vienna, Warsaw, Zurich`;

export const CHINESE_PLACES = `北京 上海 广州 深圳 天津 重庆 杭州 南京 苏州 成都 武汉 西安 长沙 郑州 合肥 济南 青岛 厦门 福州
  宁波 无锡 东莞 佛山 珠海 惠州 大连 沈阳 长春 哈尔滨 昆明 贵阳 南宁 南昌 太原 石家庄 兰州 海口 三亚 乌鲁木齐 呼和浩特 常州 南通 徐州
  温州 嘉兴 绍兴 金华 烟台 泉州 洛阳 昆山 广东 江苏 浙江 山东 河南 河北 湖北 湖南 四川 福建 安徽 江西 陕西 云南 广西 香港 澳门 台北
  新北 桃園 桃园 台中 台南 高雄 新竹`;
