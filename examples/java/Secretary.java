// Does a club secretary's work in a new club: a webhook, a title, a season, an import and a cup.
// Set what ClubNight needs, with an owner's token, and DUELBOOK_RECEIVER, the webhook's URL.

import duelbook.ApiClient;
import duelbook.ApiException;
import duelbook.api.*;
import duelbook.model.*;
import java.io.File;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;

public class Secretary {
  static final String CLUB = System.getenv("DUELBOOK_CLUB");
  static final List<String> PLAYERS = List.of("Ann", "Bo");

  static ApiClient client() {
    var client = new ApiClient();
    client.updateBaseUri(System.getenv("DUELBOOK_URL"));
    var authorization = "Bearer " + System.getenv("DUELBOOK_TOKEN");
    return client.setRequestInterceptor(request -> request.header("Authorization", authorization));
  }

  static void say(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  static void addWebhook() throws ApiException {
    var api = new WebhooksApi(client());
    var wanted = new NewWebhook().url(System.getenv("DUELBOOK_RECEIVER"));
    wanted.addEventsItem(WebhookEventType.TOURNAMENT_FINISHED);
    var delivery = api.testWebhook(CLUB, api.createWebhook(CLUB, wanted, null).getId(), null);
    say("The test is %s", delivery.getOutcome().getActualInstance());
  }

  static Season addSeason() throws ApiException {
    var api = new SeasonsApi(client());
    var spring = new NewSeason().name("Spring").tieBreaks(List.of(TieBreak.BUCHHOLZ));
    spring.from(LocalDate.of(2026, 3, 1)).to(LocalDate.of(2026, 5, 31));
    var id = api.createSeason(CLUB, spring, null).getId();
    var season = api.updateSeason(CLUB, id, new SeasonChanges().name("Spring 2026"));
    say("%s breaks ties by %s", season.getName(), season.getTieBreaks().get(0).getActualInstance());
    return season;
  }

  static ImportReport importSheet(String sheet) throws ApiException {
    // The generated client sends a file's name in place of its content, so the body is set here.
    var client = client();
    var authorise = client.getRequestInterceptor();
    client.setRequestInterceptor(authorise.andThen(it -> it.POST(BodyPublishers.ofString(sheet))));
    var request = ImportsApi.APIImportFileRequest.newBuilder().club(CLUB).body(new File(""));
    return new ImportsApi(client).importFile(request.build());
  }

  static void holdCup() throws ApiException {
    var api = new TournamentsApi(client());
    var wanted = new NewTournament().name("Spring Cup").format(TournamentFormat.KNOCKOUT);
    var cup = api.createTournament(CLUB, wanted.game(GameId.OTHER).entrants(PLAYERS), null);
    var round = api.pairRound(CLUB, cup.getId(), new RoundWishes().publish(true), null);

    var play = new OtherPlay().game(OtherPlay.GameEnum.OTHER).title("Golf");
    play.addPlacingsItem(new Placing().addSeatsItem(0).score(70.0));
    play.addPlacingsItem(new Placing().addSeatsItem(1).score(69.0));
    var game = new NewMatch().playedOn(LocalDate.of(2026, 4, 11)).players(PLAYERS);
    game.play(new Play(play)).table(round.getTables().get(0).getId());
    var id = new MatchesApi(client()).createMatch(CLUB, game, null).getOtherMatch().getId();

    var request = StandingsApi.APIGetMatchRatingsRequest.newBuilder().club(CLUB).id(id).build();
    for (var change : new StandingsApi(client()).getMatchRatings(request).getItems()) {
      var name = change.getPlayer().getName();
      say("%s goes from %.1f to %.1f", name, change.getBefore().getMu(), change.getAfter().getMu());
    }
    cup = api.getTournament(CLUB, cup.getId(), null);
    say("%s wins the %s", cup.getWinners().get(0).getName(), cup.getName());
  }

  public static void main(String[] arguments) throws ApiException {
    addWebhook();
    var golf = new NewTitle().name("Golf").wins(Wins.LOWEST);
    var title = new TitlesApi(client()).createTitle(CLUB, golf, null);
    say("In %s the %s score wins", title.getName(), title.getWins().getActualInstance());
    var season = addSeason();
    var report = importSheet("date,game,player,score\n2026-03-21,Golf,Ann,71\n,,Bo,68\n");
    say("Imported %d match and %d players", report.getCreated(), report.getPlayersCreated());

    var standings = new StandingsApi(client());
    var duel = new ForecastRequest().sides(PLAYERS.stream().map(List::of).toList());
    var request = StandingsApi.APIForecastMatchRequest.newBuilder().club(CLUB).forecastRequest(duel);
    var forecast = standings.forecastMatch(request.build());
    say("Ann's chance is %.2f", forecast.getSides().get(0).getWinProbability());
    holdCup();

    var closing = SeasonsApi.APICloseSeasonRequest.newBuilder().club(CLUB).id(season.getId());
    new SeasonsApi(client()).closeSeason(closing.build());
    var ofClub = StandingsApi.APIGetHonoursRequest.newBuilder().club(CLUB);
    var honours = standings.getHonours(ofClub.build()).getSeasons().get(0);
    say("%s wins %s", honours.getPodium().get(0).getPlayer().getName(), honours.getName());
    for (var change : new FeedApi(client()).listChanges(CLUB, null, null).getItems()) {
      if (change.getKind().getActualInstance() == ChangeKind.RESULT) {
        say("A result was %s", change.getCause().getActualInstance());
      }
    }
  }
}
