// A GTP engine inside your process. Include go9.hpp for this.

#ifndef GO9_GTP_HPP
#define GO9_GTP_HPP

#include <string>
#include <string_view>

#include "computer.hpp"
#include "game.hpp"

namespace go9 {

// Any thread may send to it or close it while an engine serves it.
class GtpInput : public detail::Handle<go9_gtp_input, go9_gtp_input_free> {
public:
    GtpInput() : Handle(detail::value<go9_gtp_input *>(go9_gtp_input_new)) {}
    void send(std::string_view bytes) const { detail::run(go9_gtp_input_send, get(), bytes.data(), bytes.size()); }
    // It works even in a trap that has failed, since another thread may be waiting for it.
    void close() const noexcept { go9_gtp_input_close(get()); }
};

class GtpEngine : public detail::Handle<go9_gtp_engine, go9_gtp_engine_free> {
public:
    explicit GtpEngine(const Computer &computer = Computer(Level::hard), const go9_gtp_options &options = GtpOptions())
        : Handle(detail::value<go9_gtp_engine *>(go9_gtp_engine_new, computer.get(), &options)) {}

    // The replies to one or more lines.
    std::string respond(const std::string &commands) {
        detail::run(go9_gtp_engine_respond, get(), detail::c_str(commands));
        return detail::text(go9_gtp_engine_replies, get());
    }
    // `write` is called with each piece of the output as a std::string_view, and must not throw.
    template <class Write> void serve(const GtpInput &input, Write write) {
        const auto hand_on = [](const char *bytes, size_t length, void *context) noexcept {
            (*static_cast<Write *>(context))(std::string_view(bytes, length));
        };
        detail::run(go9_gtp_engine_serve, get(), input.get(), +hand_on, static_cast<void *>(&write));
    }
    Game game() const { return detail::owned<Game>(go9_gtp_engine_game, get()); }
};

}  // namespace go9

#endif
