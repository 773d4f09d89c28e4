/// The words that show what a column holds, in the main European languages, Chinese, Japanese and
/// Korean. They are compared with the words of a heading in lower case and without accents.
enum HeadingWords {
  /// What a word is about. Each word has one topic.
  enum Topic: Hashable {
    case date, day, month, year, time, utcOffset, unit, note, weight, fat
    /// Words that may head any numbers, weights among them.
    case value
    /// A figure that is planned or computed, and not read off a scale.
    case derived
    /// "Left" makes a weight derived, as in "Left to go", but is only a side in "Left arm".
    case extent
    /// A part of the body that no built-in kind measures.
    case bodyPart
    /// Numbers that are nothing to do with a weigh-in.
    case otherMeasure
    case birth, week
    /// A date that says when a row was typed or sent, and not when it was measured.
    case bookkeeping
    /// Which of a day's weigh-ins a column holds.
    case occasion
    case percent, mass, centimetres, inches
    /// Words that say nothing by themselves, but are not a person's name.
    case filler
    /// A built-in kind of measurement, by its key.
    case kind(String)
  }

  private static let lists: [Topic: String] = [
    .date: """
    date dates datetime startdate timestamp when datum fecha data dato datums paivamaara pvm tarih дата \
    zeitpunkt zeitstempel messdatum ημερομηνια ημερομηνία 日付 日時 日期 날짜
    """,
    .day: "day tag jour dia giorno dag dzien den день 日",
    .month: "month monat mois mes mese maand manad miesiac 月",
    .year: "year jahr annee ano anno jaar ar rok 年",
    .time: """
    time clock zeit uhrzeit heure hora ora orario tijd tid klockan godzina czas cas aika время \
    时间 時間 時刻 시간
    """,
    .utcOffset: "offset timezone zone tz zeitzone 时区 時區",
    .unit: "unit units uom einheit unite unidad unita unidade eenheid enhet jednostka 单位 單位 単位",
    .note: """
    note notes comment comments remark remarks memo notiz notizen kommentar kommentare bemerkung \
    bemerkungen anmerkung anmerkungen commentaire commentaires remarque remarques nota notas \
    comentario comentarios observaciones observacoes commento commenti notitie notities opmerking \
    opmerkingen anteckning uwagi notatka komentarz poznamka комментарий заметка 备注 備註 備考 メモ 메모
    """,
    .weight: """
    weight weights wt wgt bw weigh gewicht poids pesee peso waga vikt vægt vekt paino hmotnost \
    vaha suly testsuly greutate tezina agirlik agırlık вес вага βαρος βάρος 体重 體重 체중 몸무게
    """,
    .value: """
    value values actual reading measured measurement scale amount result qty quantity ist wert messwert \
    valeur reel valor real valore 测量 測量 測定 数值 數值 值 値
    """,
    .fat: """
    fat bodyfat bf fett korperfett koerperfett fettanteil korperfettanteil fettmasse gras grasse \
    graisse grasa grasso grassa gordura gorda vet vetmassa vetpercentage lichaamsvet tluszcz жир \
    脂肪 体脂 體脂 体脂肪 體脂肪 체지방
    """,
    .derived: """
    goal goals target targets ideal optimal plan planned expected predicted forecast projected \
    trend average avg mean median moving rolling smoothed ma ema min max minimum maximum lower \
    lowest highest change loss lost gain gained diff difference delta remaining go standard \
    starting previous next per control ziel soll wunsch schnitt durchschnitt durchschnitts mittel \
    differenz abnahme veranderung objectif cible moyenne tendance ecart perte objetivo meta media \
    promedio tendencia diferencia obiettivo differenza doel streef gemiddelde verschil mal cel \
    srednia 目标 目標 理想 标准 標準 平均 变化 變化 変化 控制 增减 増減 목표
    """,
    .extent: "total upper left",
    .bodyPart: """
    free lean lbm ffm protein subcutaneous trunk leg legs head shoulder shoulders forearm wrist \
    ankle intracellular extracellular fettfreie maigre magra 去脂 除脂肪 瘦 皮下 蛋白 蛋白质 蛋白質
    """,
    .otherMeasure: """
    bmi imc bmr index id height steps step calories kcal energy heart pressure systolic diastolic \
    glucose sleep duration distance km miles mm age reps sets temperature carbs ratio score \
    variability impedance dietary intake drunk ml litres liters oz cups glasses press curl raise \
    raises exercise exercises workout workouts lift lifts food foods meal meals \
    skinfold caliper grosse groesse taille schritte kalorien altura pasos calorias altezza \
    passi stappen 身高 身長 年龄 年齡 年齢 代谢 代謝 步数 步數 歩数 血压 血壓 血圧 血糖 指数 指數 키
    """,
    .birth: "birth birthday birthdate born dob geburtsdatum 生日 出生 生年月日",
    .week: "week woche semaine semana settimana",
    .bookkeeping: """
    creation created create updated update modified edited entered imported exported export \
    synced sync uploaded end
    """,
    .occasion: """
    morning noon midday afternoon evening night bedtime am pm before after pre post first second \
    morgen morgens fruh mittag mittags abend abends vorher nachher matin midi soir manana tarde \
    noche mattina sera manha noite ochtend avond утро вечер 早 早上 早晨 中午 晚 晚上 朝 昼 夜
    """,
    .percent: "percent percentage pct perc rate prozent anteil pourcentage porcentaje 率",
    .mass: "mass masse massa masa 量 重量 含量",
    .centimetres: "cm centimetres centimeters см 厘米 公分",
    .inches: "inch inches zoll",
    .filler: """
    body korper koerper corporel corporal corporeo lichaams my s in of the for de del di this \
    today current daily weekly monthly recorded log diary tracker history summary overview chart \
    raw sheet table tabelle blatt feuil feuille hoja foglio blad planilha лист column col bpm \
    circumference umfang 身体 身體 工作表 シート
    """,
    .kind("waist"): """
    waist waistline belly abdomen bauch bauchumfang taillenumfang cintura girovita midja talia \
    талия 腰围 腰圍 ウエスト 腹囲 허리둘레
    """,
    .kind("hips"): """
    hip hips hufte huefte huftumfang hanche hanches cadera caderas fianchi quadril heup heupen \
    biodra бедра 臀围 臀圍 ヒップ
    """,
    .kind("chest"): """
    chest bust brust brustumfang poitrine pecho torace petto peito borst грудь 胸围 胸圍 バスト
    """,
    .kind("neck"): "neck hals halsumfang cou cuello collo pescoco nek шея 颈围 頸圍",
    .kind("upper-arm"): """
    arm arms bicep biceps oberarm oberarmumfang bizeps bras brazo braccio braco bovenarm 臂围 臂圍
    """,
    .kind("thigh"): """
    thigh thighs oberschenkel cuisse cuisses muslo coscia coxa dij dijbeen бедро 大腿 太もも
    """,
    .kind("calf"): "calf calves wade waden mollet pantorrilla polpaccio panturrilha kuit 小腿",
    .kind("length"): "length lange laenge korperlange longueur longitud lunghezza comprimento",
    .kind("muscle-mass"): """
    muscle muscles muskel muskeln muskelmasse muskelanteil musculaire muscular musculo muscolare \
    spier spieren spiermassa мышцы мышечная 肌肉 筋肉 근육
    """,
    .kind("bone-mass"): """
    bone bones knochen knochenmasse osseuse osea ossea botmassa кости костная 骨 骨骼
    """,
    .kind("water"): """
    water hydration tbw wasser korperwasser wasseranteil hydratation eau agua acqua vocht woda \
    вода 水 水分 体水分 體水分 체수분
    """,
    .kind("skeletal-muscle"): """
    skeletal smm skelettmuskel skelettmuskeln skelettmuskulatur squelettique esqueletico \
    scheletrico 骨骼肌 骨格筋 골격근
    """,
    .kind("visceral-fat"): """
    visceral visc viszeral viszerales viszeralfett viscerale visceraal висцеральный 内脏 內臟 内臓 내장
    """,
    .kind("pulse"): """
    pulse puls ruhepuls herzfrequenz heartrate rhr pouls pulso polso hartslag пульс 心率 脉搏 脈搏 \
    脈拍 心拍
    """,
  ]

  /// Headings that mean something only as a whole: "Mass" is the weight, but "Bone mass" is not.
  /// They are compared without their units.
  private static let wholeHeadingLists: [ColumnHeading.Meaning: String] = [
    .weight: "mass, body mass, masse, masse corporelle, masa, masa ciala, масса, масса тела, 重量",
    .person: """
    name, first name, nickname, person, people, who, user, user id, user name, username, member, \
    members, member name, family member, family members, profile, profile name, pet, child, \
    vorname, wer, benutzer, nutzer, nom, prenom, personne, utilisateur, nombre, persona, usuario, \
    nome, utente, naam, persoon, gebruiker, namn, navn, imie, osoba, имя, 姓名, 名字, 名前, 昵称, \
    用户, 用戶, 成员, 成員, 이름
    """,
    .measureName: "metric, measure, measurement type, measurement name, biometric, messgrosse",
    .kind("waist"): "tour de taille, circonferenza vita, taille umfang, taille omtrek",
    .kind("pulse"): "heart rate, resting heart rate, hr, resting hr",
  ]

  static let topics: [String: Topic] = lists.reduce(into: [:]) { topics, list in
    for word in wordSet(list.value) { topics[word] = list.key }
  }

  static let wholeHeadings: [String: ColumnHeading.Meaning] =
    wholeHeadingLists.reduce(into: [:]) { meanings, list in
      for heading in list.value.split(separator: ",") {
        meanings[String(heading).stripped.folded] = list.key
      }
    }

  /// Whether a text in UTF-8 could have a heading for weights. It is a quick way to pass over the
  /// thousands of other files in an archive, and says yes to any text that is not all ASCII.
  static func mayNameWeight(_ text: ArraySlice<UInt8>) -> Bool {
    let start = text.prefix(searchedBytes)
    guard start.allSatisfy(\.isASCII) else { return true }
    let runs = Set(start.split { !$0.isLetter }).map { String(decoding: $0, as: UTF8.self) }
    return runs.contains { ColumnHeading($0).mentionsWeight || $0.lowercased().hasSuffix("mass") }
  }

  private static let searchedBytes = 8192

  /// The words for weight that German, Dutch and the Nordic languages join to the end of any other.
  static let weightEndings = ["gewicht", "weight", "vikt", "vekt", "vægt"].map(\.folded)
  /// The words that programs join to the end of a known word, as in `weightkg`.
  static let joinedEndings = [
    "kg", "kgs", "lb", "lbs", "cm", "percent", "pct", "mass", "fat", "date", "time",
  ]
  /// First names that are also the start of a weekday's name in some language.
  static let namesLikeDates = wordSet("sam tor dom gio mo")
  /// In a training log, only a heading with one of these words is the person's own weight.
  static let ownBody = wordSet("body bw korper koerper corporel corporal corporeo lichaams")
}
