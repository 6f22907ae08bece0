// Records a club night with the client that openapi-generator makes of the spec, and reads the feed.
// Set DUELBOOK_URL, DUELBOOK_CLUB and DUELBOOK_TOKEN, a scorer's. docs/clients.md has the steps.

import duelbook.ApiClient;
import duelbook.ApiException;
import duelbook.api.*;
import duelbook.model.*;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

public class ClubNight {
  static final String CLUB = System.getenv("DUELBOOK_CLUB");
  static final ApiClient CLIENT = new ApiClient();

  static Problem problemOf(ApiException refusal) throws IOException {
    return CLIENT.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
  }

  static void addPlayer(String name) throws ApiException, IOException {
    try {
      new PlayersApi(CLIENT).createPlayer(CLUB, new NewPlayer().name(name), null);
    } catch (ApiException refusal) {
      if (problemOf(refusal).getCode().getActualInstance() != ErrorCode.NAME_TAKEN) {
        throw refusal;
      }
    }
  }

  static Match record(List<String> players, Play play) throws ApiException {
    var match = new NewMatch().playedOn(LocalDate.of(2026, 3, 14)).players(players).play(play);
    return new MatchesApi(CLIENT).createMatch(CLUB, match, UUID.randomUUID().toString());
  }

  static void recordStupefy() throws ApiException {
    var houses = List.of(House.GRYFFINDOR, House.HUFFLEPUFF, House.RAVENCLAW, House.SLYTHERIN);
    var cards =
        new StupefyPointCards().gryffindor(190).hufflepuff(230).ravenclaw(160).slytherin(40);
    var seats = Stream.of(0, 2, 1, 0).map(count -> new StupefyHolding().potions(count)).toList();
    var play =
        new StupefyPlay()
            .game(StupefyPlay.GameEnum.STUPEFY)
            .setup(new StupefySetup().houses(houses))
            .rules(new StupefyRules().potionMasterPoints(100))
            .sheet(new StupefySheet().pointCards(cards).seats(seats));
    record(List.of("Ann", "Bo", "Cy", "Dee"), new Play(play));
  }

  static void recordMagistrar() throws ApiException {
    var play =
        new MagistrarPlay()
            .game(MagistrarPlay.GameEnum.MAGISTRAR)
            .addPlacingsItem(new Placing().addSeatsItem(0).score(4.0))
            .addPlacingsItem(new Placing().addSeatsItem(1).score(7.0));
    record(List.of("Cy", "Ann"), new Play(play));
  }

  static void send(DarkArtsMatch duel, DarkArtsMove... moves) throws ApiException {
    var added =
        new DarkArtsNewMoves()
            .game(DarkArtsNewMoves.GameEnum.DARK_ARTS)
            .version(duel.getVersion())
            .moves(List.of(moves));
    new MatchesApi(CLIENT).addMoves(CLUB, duel.getId(), new NewMoves(added), null);
  }

  static void logDarkArts() throws ApiException, IOException {
    var play = new Play(new DarkArtsPlay().game(DarkArtsPlay.GameEnum.DARK_ARTS));
    var duel = record(List.of("Ann", "Dee"), play).getDarkArtsMatch();

    var tooSoon = new DarkArtsMoveTurn().type(DarkArtsMoveTurn.TypeEnum.TURN).seat(1).attack(2);
    try {
      send(duel, new DarkArtsMove(tooSoon));
    } catch (ApiException refusal) {
      var problem = problemOf(refusal);
      var violation = problem.getViolation().getActualInstance();
      System.out.println("Move " + problem.getMoveIndex() + " is refused: " + violation);
    }

    var declared = DarkArtsMoveDeclareRound.TypeEnum.DECLARE_ROUND;
    var won = new DarkArtsMove(new DarkArtsMoveDeclareRound().type(declared).winner(0));
    send(duel, won, won, won);
  }

  static void print(String game, Outcome outcome) {
    var sides = outcome == null ? Stream.<Side>empty() : outcome.getSides().stream();
    var scores = sides.filter(side -> side.getScore() != null).map(side -> plain(side.getScore()));
    System.out.println(game + ": " + String.join(" to ", scores.toList()));
  }

  static String plain(double number) {
    return Double.toString(number).replaceFirst("\\.0$", "");
  }

  static void print(Object match) {
    if (match instanceof StupefyMatch it) {
      var points = it.getRules().getPotionMasterPoints();
      print("Stupefy!, " + points + " for the potion master", it.getOutcome());
    } else if (match instanceof MagistrarMatch it) {
      print("Magistrar", it.getOutcome());
    } else if (match instanceof DarkArtsMatch it) {
      print("Dark Arts in " + it.getRounds().size() + " rounds", it.getOutcome());
    } else if (match instanceof OtherMatch it) {
      print(it.getTitle(), it.getOutcome());
    }
  }

  static void printMatches() throws ApiException {
    String after = null;
    do {
      var request = MatchesApi.APIListMatchesRequest.newBuilder().club(CLUB).limit(2).after(after);
      var page = new MatchesApi(CLIENT).listMatches(request.build());
      page.getItems().forEach(match -> print(match.getActualInstance()));
      after = page.getNext();
    } while (after != null);
  }

  static long countNewResults() throws ApiException {
    var page = new ChangeList().more(true);
    long count = 0;
    while (page.getMore()) {
      page = new FeedApi(CLIENT).listChanges(CLUB, 5, page.getNext());
      var causes = page.getItems().stream().map(Change::getCause);
      count += causes.filter(it -> it != null && it.getActualInstance() == FeedCause.ENTERED).count();
    }
    return count;
  }

  public static void main(String[] arguments) throws ApiException, IOException {
    var authorization = "Bearer " + System.getenv("DUELBOOK_TOKEN");
    CLIENT.updateBaseUri(System.getenv("DUELBOOK_URL"));
    CLIENT.setRequestInterceptor(request -> request.header("Authorization", authorization));

    for (var name : List.of("Ann", "Bo", "Cy", "Dee")) {
      addPlayer(name);
    }
    recordStupefy();
    recordMagistrar();
    logDarkArts();
    printMatches();

    var request = StandingsApi.APIGetStandingsRequest.newBuilder().club(CLUB).build();
    for (var row : new StandingsApi(CLIENT).getStandings(request).getRows()) {
      var name = row.getPlayer().getName();
      System.out.println(row.getRank() + ". " + name + ", " + plain(row.getPoints()) + " points");
    }
    System.out.println("The feed has " + countNewResults() + " new results");
  }
}
