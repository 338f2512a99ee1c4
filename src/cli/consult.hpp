#pragma once

#include <fmt/format.h>

#include "cli/exit_status.hpp"
#include "cli/session.hpp"
#include "play/computer.hpp"

namespace connect4::cli {

/// Waits for `work(engine, limits)`, which has the limits of advice in the session's game, and
/// tells a person of `task` if it takes long. A failure is a `Refusal`, as a game can go on
/// without advice.
auto consult(Session& session, std::string_view task, auto work) {
  try {
    auto answer = session.computer->start(session.match.game().rules(), std::move(work));
    while (!answer.isDone()) {
      session.screen ? session.screen->wait(task) : session.console.wait(task, {});
    }
    return answer.take();
  } catch (const Interrupted&) {
    throw;
  } catch (const OutputError&) {
    throw;
  } catch (const Refusal&) {
    throw;
  } catch (const std::exception& error) {
    throw Refusal(fmt::format("the computer cannot answer: {}", causeOf(error)));
  }
}

}  // namespace connect4::cli
