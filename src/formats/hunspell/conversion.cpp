#include "formats/hunspell/conversion.hpp"

#include <algorithm>

namespace wordgraph::detail {

void Conversion::add(std::string_view from, std::string_view to) {
  Piece piece{std::string(to), from.size() > 1 && from.starts_with('_'), false};
  std::replace(piece.to.begin(), piece.to.end(), '_', ' ');
  if (piece.at_start) from.remove_prefix(1);
  if (from.size() > 1 && from.ends_with('_')) {
    piece.at_end = true;
    from.remove_suffix(1);
  }
  first_bytes_.set(static_cast<unsigned char>(from[0]));
  const auto place = std::lower_bound(sizes_.begin(), sizes_.end(), from.size(), std::greater());
  if (place == sizes_.end() || *place != from.size()) sizes_.insert(place, from.size());
  std::vector<Piece>& alike = pieces_[std::string(from)];
  alike.insert(piece.at_start || piece.at_end ? alike.begin() : alike.end(), piece);
}

const Conversion::Piece* Conversion::find(std::string_view word, std::size_t at, std::size_t size) const {
  const auto found = size <= word.size() - at ? pieces_.find(word.substr(at, size)) : pieces_.end();
  if (found == pieces_.end()) return nullptr;
  for (const Piece& piece : found->second) {
    if ((!piece.at_start || at == 0) && (!piece.at_end || at + size == word.size())) return &piece;
  }
  return nullptr;
}

std::string_view Conversion::apply(std::string_view word, std::string& scratch) const {
  scratch.clear();
  std::size_t copied = 0;
  for (std::size_t at = 0; at < word.size() && !empty(); at = std::max(at + 1, copied)) {
    if (!first_bytes_[static_cast<unsigned char>(word[at])]) continue;
    for (const std::size_t size : sizes_) {
      const Piece* const piece = find(word, at, size);
      if (piece == nullptr) continue;
      scratch.append(word.substr(copied, at - copied)).append(piece->to);
      copied = at + size;
      break;
    }
  }
  return copied == 0 ? word : scratch.append(word.substr(copied));
}

}  // namespace wordgraph::detail
