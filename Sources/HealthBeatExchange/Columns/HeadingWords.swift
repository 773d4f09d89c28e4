/// The words that show what a column holds, in the main European languages and a few others. Each
/// list is compared with the words of a heading in lower case and without accents.
enum HeadingWords {
  static let date = wordSet(
    """
    date dates datetime timestamp when datum fecha data dato datums paivamaara pvm tarih дата \
    zeitpunkt zeitstempel messdatum ημερομηνια ημερομηνία 日付 日時 日期
    """)
  static let day = wordSet("day tag jour dia giorno dag dzien den день")
  static let month = wordSet("month monat mois mes mese maand manad miesiac")
  static let year = wordSet("year jahr annee ano anno jaar ar rok")
  static let time = wordSet(
    "time clock zeit uhrzeit heure hora ora orario tijd tid klockan godzina czas cas aika время 时间")
  static let utcOffset = wordSet("offset timezone zone tz zeitzone")
  static let unit = wordSet(
    "unit units uom einheit unite unidad unita unidade eenheid enhet jednostka")
  static let note = wordSet(
    """
    note notes comment comments remark remarks memo notiz notizen kommentar kommentare bemerkung \
    bemerkungen anmerkung anmerkungen commentaire commentaires remarque remarques nota notas \
    comentario comentarios observaciones observacoes commento commenti notitie notities opmerking \
    opmerkingen anteckning uwagi notatka komentarz poznamka комментарий заметка
    """)
  static let weight = wordSet(
    """
    weight weights wt wgt bw weigh gewicht poids pesee peso waga vikt vægt vekt paino hmotnost \
    vaha suly testsuly greutate tezina agirlik agırlık вес вага βαρος βάρος 体重
    """)
  /// The words for weight that German, Dutch and the Nordic languages join to the end of others.
  static let weightSuffixes = ["gewicht", "weight", "vikt", "vekt", "vægt"].map(\.folded)
  /// "Mass" means the weight only when it stands alone, since "Bone mass" does not.
  static let wholeHeadingsForWeight = [["mass"], ["body", "mass"], ["masse"]]
  /// Words that may head any numbers, weights among them.
  static let value = wordSet(
    "value actual reading measured measurement scale ist wert messwert valeur reel valor real valore"
  )
  static let fat = wordSet(
    """
    fat bodyfat bf fett korperfett koerperfett fettanteil korperfettanteil fettmasse gras grasse \
    graisse grasa grasso grassa gordura gorda vet vetmassa vetpercentage lichaamsvet tluszcz жир
    """)
  /// Words for a figure that is planned or computed, and not read off a scale.
  static let derived = wordSet(
    """
    goal target ideal optimal plan planned expected predicted forecast projected trend average avg \
    mean median moving rolling smoothed ma ema min max minimum maximum lower upper lowest highest \
    change loss lost gain gained diff difference delta total remaining left go standard starting \
    ziel soll wunsch schnitt durchschnitt durchschnitts mittel differenz abnahme veranderung \
    objectif cible moyenne tendance ecart perte objetivo meta media promedio tendencia diferencia \
    obiettivo differenza doel streef gemiddelde verschil mal cel srednia
    """)
  /// Words for a part of the body's mass other than its fat.
  static let bodyPart = wordSet(
    """
    free lean lbm muscle muscles bone water hydration protein visceral subcutaneous skeletal \
    muskel muskeln muskelmasse knochen knochenmasse wasser fettfreie musculaire osseuse \
    hydratation eau maigre muscular osea agua magra muscolare ossea acqua spiermassa botmassa
    """)
  /// Words for columns whose numbers or dates are nothing to do with a weigh-in.
  static let otherMeasure = wordSet(
    """
    bmi imc bmr index id height waist hip hips chest neck cm inches steps step calories kcal \
    energy heart pulse bpm pressure systolic diastolic sleep duration distance km miles age birth \
    birthday born dob week reps sets temperature carbs grosse groesse taille bauch bauchumfang \
    schritte kalorien puls geburtsdatum woche altura cintura pasos calorias altezza passi lengte \
    stappen
    """)
}
