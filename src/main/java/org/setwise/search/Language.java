package org.setwise.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.ar.ArabicAnalyzer;
import org.apache.lucene.analysis.bg.BulgarianAnalyzer;
import org.apache.lucene.analysis.ca.CatalanAnalyzer;
import org.apache.lucene.analysis.cjk.CJKAnalyzer;
import org.apache.lucene.analysis.cz.CzechAnalyzer;
import org.apache.lucene.analysis.da.DanishAnalyzer;
import org.apache.lucene.analysis.de.GermanAnalyzer;
import org.apache.lucene.analysis.el.GreekAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.es.SpanishAnalyzer;
import org.apache.lucene.analysis.fa.PersianAnalyzer;
import org.apache.lucene.analysis.fi.FinnishAnalyzer;
import org.apache.lucene.analysis.fr.FrenchAnalyzer;
import org.apache.lucene.analysis.hi.HindiAnalyzer;
import org.apache.lucene.analysis.hu.HungarianAnalyzer;
import org.apache.lucene.analysis.id.IndonesianAnalyzer;
import org.apache.lucene.analysis.it.ItalianAnalyzer;
import org.apache.lucene.analysis.nl.DutchAnalyzer;
import org.apache.lucene.analysis.no.NorwegianAnalyzer;
import org.apache.lucene.analysis.pt.PortugueseAnalyzer;
import org.apache.lucene.analysis.ro.RomanianAnalyzer;
import org.apache.lucene.analysis.ru.RussianAnalyzer;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.analysis.sv.SwedishAnalyzer;
import org.apache.lucene.analysis.th.ThaiAnalyzer;
import org.apache.lucene.analysis.tr.TurkishAnalyzer;
import org.apache.lucene.util.ClasspathResourceLoader;

/** How text becomes words: Lucene's tokeniser, stop words and stemmer for a language. */
public enum Language {
  /** Whichever of the others the documents seem to be in, or English if that is unclear. */
  AUTO(Language::english),
  /** Porter's stems, without Snowball's stop words, which include those that open a question. */
  ENGLISH(Language::english),
  /** Unicode words in lower case, none dropped and none stemmed. */
  NONE(() -> new StandardAnalyzer()),
  ARABIC(() -> new ArabicAnalyzer()),
  BULGARIAN(() -> new BulgarianAnalyzer()),
  CATALAN(() -> new CatalanAnalyzer()),
  /** Chinese, Japanese and Korean, as pairs of characters. */
  CJK(() -> new CJKAnalyzer()),
  CZECH(() -> new CzechAnalyzer()),
  DANISH(() -> new DanishAnalyzer()),
  DUTCH(() -> new DutchAnalyzer()),
  FINNISH(() -> new FinnishAnalyzer()),
  FRENCH(() -> new FrenchAnalyzer()),
  GERMAN(() -> new GermanAnalyzer()),
  GREEK(() -> new GreekAnalyzer()),
  HINDI(() -> new HindiAnalyzer()),
  HUNGARIAN(() -> new HungarianAnalyzer()),
  INDONESIAN(() -> new IndonesianAnalyzer()),
  ITALIAN(() -> new ItalianAnalyzer()),
  NORWEGIAN(() -> new NorwegianAnalyzer()),
  PERSIAN(() -> new PersianAnalyzer()),
  PORTUGUESE(() -> new PortugueseAnalyzer()),
  ROMANIAN(() -> new RomanianAnalyzer()),
  RUSSIAN(() -> new RussianAnalyzer()),
  SPANISH(() -> new SpanishAnalyzer()),
  SWEDISH(() -> new SwedishAnalyzer()),
  THAI(() -> new ThaiAnalyzer()),
  TURKISH(() -> new TurkishAnalyzer());

  /** A lambda, where a constructor reference would load every language's classes. */
  @SuppressWarnings("ImmutableEnumChecker")
  private final Supplier<Analyzer> maker;

  Language(Supplier<Analyzer> maker) {
    this.maker = maker;
  }

  /** A new analyser, which is safe to share between threads. */
  @SuppressWarnings("exports") // Whoever wants it has Lucene already.
  public Analyzer analyzer() {
    return maker.get();
  }

  /** This language, or for {@link #AUTO} that of the texts. */
  Language of(List<String> texts) {
    return this == AUTO ? LanguageGuess.of(texts) : this;
  }

  /** On the module path, only Lucene's own loader may open the list. */
  private static Analyzer english() {
    try (InputStream list =
        new ClasspathResourceLoader(SnowballFilter.class).openResource("english_stop.txt")) {
      return new EnglishAnalyzer(WordlistLoader.getSnowballWordSet(list));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
