// A word is decodable if the first-taught sounds of its graphemes, in their order, are its pronunciation. So
// no alignment of letters and sounds has to be learned.
#include "words/phonics.hpp"

#include "text/encoding.hpp"
#include "text/sound_symbols.hpp"
#include "words/builtin/english.hpp"

namespace wordgraph::detail {
namespace {

// Letters and Sounds, to phase 3. A slash parts two sounds, and a plus the phonemes of one. In American
// speech, the o of "dog" is not that of "hot".
constexpr std::string_view first_graphemes =
    "s=S/Z a=AE t=T p=P i=IH n=N m=M d=D g=G o=AA/AO c=K k=K ck=K e=EH u=AH r=R h=HH b=B f=F ff=F l=L ll=L "
    "ss=S "
    "j=JH v=V w=W x=K+S y=Y z=Z zz=Z qu=K+W ch=CH sh=SH th=TH/DH ng=NG ai=EY ee=IY igh=AY oa=OW oo=UW/UH "
    "ar=AA+R "
    "or=AO+R ur=ER ow=AW oi=OY ear=IH+R/IY+R air=EH+R ure=UH+R/Y+UH+R er=ER";
// Those of its phase 5, and of other schemes. They split words only once they are taught.
constexpr std::string_view later_graphemes =
    "ay=EY ou=AW ie=AY ea=IY oy=OY ir=ER ue=UW/Y+UW aw=AO/AA wh=W ph=F ew=UW/Y+UW oe=OW au=AO/AA a-e=EY "
    "e-e=IY "
    "i-e=AY o-e=OW u-e=UW/Y+UW nk=NG+K tch=CH dge=JH kn=N wr=R are=EH+R ore=AO+R ire=AY+ER/AY+R eer=IH+R "
    "all=AO+L tion=SH+AH+N bb=B dd=D gg=G mm=M nn=N pp=P rr=R tt=T";

// Empty for a grapheme that is not known.
std::string_view usual_sounds(std::string_view grapheme) {
  static const auto all = [] {
    std::map<std::string_view, std::string_view> found;
    for (const std::string_view table : {first_graphemes, later_graphemes}) {
      for_each_part(table, " ", [&](std::string_view entry) {
        found.emplace(entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1));
      });
    }
    return found;
  }();
  const auto entry = all.find(grapheme);
  return entry == all.end() ? std::string_view() : entry->second;
}

bool is_split_digraph(std::string_view grapheme) {
  return grapheme.size() == 3 && grapheme.ends_with("-e") && is_vowel(grapheme);
}

}  // namespace

std::string sounded_out(std::string_view word) {
  std::string phonemes;
  for (std::size_t size = 0; !word.empty(); word.remove_prefix(size)) {
    for (size = std::min<std::size_t>(word.size(), 3);
         size > 1 && usual_sounds(word.substr(0, size)).empty();)
      --size;
    const std::string_view sounds = usual_sounds(word.substr(0, size));
    for_each_part(sounds.substr(0, sounds.find('/')), "+",
                  [&](std::string_view phoneme) { phonemes.append(phoneme) += ' '; });
  }
  return phonemes;
}

Phonics::Phonics(std::span<const std::string> taught) {
  for (const std::string& typed : taught) teach(mended_utf8(typed), taught.size() == 1);
  if (!taught.empty())
    for_each_part(first_graphemes, " ",
                  [&](std::string_view entry) { units_.emplace(entry.substr(0, entry.find('='))); });
}

void Phonics::teach(const std::string& typed, bool is_alone) {
  const std::size_t equals = typed.find('=');
  // Schemes print "c/k" and "oo/oo".
  if (equals == std::string::npos && typed.find('/') < typed.size())
    return for_each_part(typed, "/", [&](std::string_view one) { teach(std::string(one), false); });
  std::string grapheme = folded(typed.substr(0, equals));
  if (grapheme == "q") grapheme = "qu";
  if (grapheme.size() == 3 && grapheme[1] == '_') grapheme[1] = '-';
  if (grapheme.empty() || (!is_normal_at_a_glance(grapheme) && !is_split_digraph(grapheme)))
    throw Failure(option("taught") +
                  " takes English graphemes joined by commas, such as s,a,t,p,ck,a-e, not " +
                  in_quotes(typed));
  const std::string sounds = equals != std::string::npos ? in_ascii_capitals(typed.substr(equals + 1))
                                                         : std::string(usual_sounds(grapheme));
  if (sounds.empty() && equals == std::string::npos) return teach_letters(grapheme, is_alone);
  bool is_arpabet = sounds.find_first_not_of("/+") != std::string::npos;
  for_each_part(sounds, "/", [&](std::string_view sound) {
    std::string& phonemes = sounds_[grapheme].emplace_back();
    for_each_part(sound, "+012", [&](std::string_view phoneme) {
      is_arpabet = is_arpabet && is_arpabet_symbol(phoneme);
      phonemes.append(phoneme) += ' ';
    });
  });
  if (!is_arpabet)
    throw Failure(option("taught") + " takes a sound in ARPAbet, as in ow=OW or x=G+Z, not " +
                  in_quotes(typed));
  units_.insert(grapheme);
}

// In "gockck", the c that comes again starts ck.
void Phonics::teach_letters(std::string_view run, bool is_alone) {
  if (!is_alone && run.size() < 5) {
    notices.push_back("took " + in_quotes(run) + " of " + option("taught") +
                      " for single letters; if it is one grapheme, give its sound too, as in ough=OW");
  }
  for (std::size_t size = 0; !run.empty(); run.remove_prefix(size)) {
    size = sounds_.contains(run.substr(0, 1)) && !usual_sounds(run.substr(0, 2)).empty()
               ? std::min<std::size_t>(run.size(), 2)
               : 1;
    teach(std::string(run.substr(0, size)), false);
  }
}

std::vector<std::string> Phonics::taught() const {
  std::vector<std::string> found;
  for (const auto& entry : sounds_) found.push_back(entry.first);
  return found;
}

std::vector<std::string> Phonics::digraphs() const {
  std::vector<std::string> found = taught();
  std::erase_if(found, [](const std::string& one) { return one.size() == 1 || is_split_digraph(one); });
  return found;
}

std::vector<std::string> Phonics::graphemes_of(std::string_view word) const {
  constexpr std::size_t longest = 5;
  std::vector<std::string> found;
  for (std::size_t size = 0; !word.empty(); word.remove_prefix(size)) {
    // "cake", "cakes"
    const bool may_be_split =
        word.size() > 2 && (word.substr(2) == "e" || word.substr(2) == "es") && !is_vowel(word.substr(1, 1));
    if (const std::string split = {word[0], '-', 'e'};
        may_be_split && sounds_.contains(split) && !units_.contains(word.substr(0, 3))) {
      found.insert(found.end(), {split, {word[1]}});
      size = 3;
      continue;
    }
    for (size = std::min(word.size(), longest); size > 1 && !units_.contains(word.substr(0, size));) --size;
    if (!sounds_.contains(word.substr(0, size))) return {};
    found.emplace_back(word.substr(0, size));
  }
  return found;
}

bool Phonics::make_up(std::span<const std::string> graphemes, std::string_view phonemes) const {
  if (graphemes.empty()) return phonemes.empty();
  const auto taught = sounds_.find(graphemes[0]);
  return taught != sounds_.end() && std::ranges::any_of(taught->second, [&](const std::string& sound) {
           return phonemes.starts_with(sound) && make_up(graphemes.subspan(1), phonemes.substr(sound.size()));
         });
}

WordPool Phonics::decodable_words() const {
  WordPool words;
  std::string_view judged;
  for_each_builtin_sound([&](std::string_view word, std::string_view said) {
    // By its first pronunciation with a stress, since the usual "and" is mumbled.
    if (word == judged || said.find('1') == std::string_view::npos) return;
    judged = word;
    const std::vector<std::string> graphemes = graphemes_of(word);
    if (!graphemes.empty() && make_up(graphemes, phonemes_of(said, {Notation::arpabet}) + ' '))
      words.add(word, graphemes.size(),
                said.find("UH") < said.size() || said.find("OW") < said.size() ? 1 : 0);
  });
  return words;
}

}  // namespace wordgraph::detail
