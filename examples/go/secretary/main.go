// Does a club secretary's work in a new club: a webhook, a title, a season, an import and a cup.
// Set what club-night needs, with an owner's token, and DUELBOOK_RECEIVER, the webhook's URL.
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"

	db "examples/duelbook"
)

var (
	club = os.Getenv("DUELBOOK_CLUB")
	ctx  = context.WithValue(context.Background(), db.ContextAccessToken, os.Getenv("DUELBOOK_TOKEN"))
	api  = db.NewAPIClient(&db.Configuration{
		Servers: db.ServerConfigurations{{URL: os.Getenv("DUELBOOK_URL")}},
	})
)

func accepted[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

func addWebhook() {
	wanted := db.NewWebhookDraft(os.Getenv("DUELBOOK_RECEIVER"))
	wanted.Events = []db.WebhookEventType{db.WEBHOOKEVENTTYPE_TOURNAMENT_FINISHED}
	webhook := accepted(api.WebhooksAPI.CreateWebhook(ctx, club).WebhookDraft(*wanted).Execute())
	delivery := accepted(api.WebhooksAPI.TestWebhook(ctx, club, webhook.Id).Execute())
	fmt.Printf("The test is %s\n", *delivery.Outcome.AttemptOutcome)
}

func addSeason() *db.Season {
	spring := db.NewSeasonDraft("Spring", "2026-03-01", "2026-05-31")
	spring.TieBreaks = []db.TieBreak{db.TIEBREAK_BUCHHOLZ}
	id := accepted(api.SeasonsAPI.CreateSeason(ctx, club).SeasonDraft(*spring).Execute()).Id
	renaming := db.SeasonChanges{Name: db.PtrString("Spring 2026")}
	season := accepted(api.SeasonsAPI.UpdateSeason(ctx, club, id).SeasonChanges(renaming).Execute())
	fmt.Printf("%s breaks ties by %s\n", season.Name, *season.TieBreaks[0].TieBreak)
	return season
}

// importSheet goes through a pipe because the client takes nothing but an *os.File.
func importSheet(sheet string) *db.ImportReport {
	file, writer, err := os.Pipe()
	if err != nil {
		log.Fatal(err)
	}
	go func() {
		defer writer.Close()
		fmt.Fprint(writer, sheet)
	}()
	return accepted(api.ImportsAPI.ImportFile(ctx, club).Body(file).Execute())
}

func holdCup(ann, bo *string) {
	wanted := db.NewTournamentDraft("Spring Cup", db.GAMEID_OTHER, db.TOURNAMENTFORMAT_KNOCKOUT)
	wanted.Entrants = []string{*ann, *bo}
	cup := accepted(api.TournamentsAPI.CreateTournament(ctx, club).TournamentDraft(*wanted).Execute())
	wishes := db.NewRoundWishes()
	wishes.SetPublish(true)
	round := accepted(api.TournamentsAPI.PairRound(ctx, club, cup.Id).RoundWishes(*wishes).Execute())

	play := db.NewOtherPlay("other", "Golf")
	play.Placings = []db.Placing{{Seats: []int32{0}}, {Seats: []int32{1}}}
	play.Placings[0].SetScore(70)
	play.Placings[1].SetScore(69)
	game := db.NewMatchDraft("2026-04-11", []*string{ann, bo}, db.OtherPlayAsPlay(play))
	game.SetTable(round.Tables[0].Id)
	id := accepted(api.MatchesAPI.CreateMatch(ctx, club).MatchDraft(*game).Execute()).OtherMatch.Id

	for _, change := range accepted(api.StandingsAPI.GetMatchRatings(ctx, club, id).Execute()).Items {
		fmt.Printf("%s goes from %.1f to %.1f\n", change.Player.Name, change.Before.Mu, change.After.Mu)
	}
	cup = accepted(api.TournamentsAPI.GetTournament(ctx, club, cup.Id).Execute())
	fmt.Printf("%s wins the %s\n", cup.Winners[0].Name, cup.Name)
}

func main() {
	addWebhook()
	golf := db.NewNewTitle("Golf")
	golf.SetWins(db.WINS_LOWEST)
	title := accepted(api.TitlesAPI.CreateTitle(ctx, club).NewTitle(*golf).Execute())
	fmt.Printf("In %s the %s score wins\n", title.Name, *title.Wins.Wins)
	season := addSeason()
	report := importSheet("date,game,player,score\n2026-03-21,Golf,Ann,71\n,,Bo,68\n")
	fmt.Printf("Imported %d match and %d players\n", report.Created, report.PlayersCreated)

	ann, bo := db.PtrString("Ann"), db.PtrString("Bo")
	duel := db.ForecastRequest{Sides: [][]*string{{ann}, {bo}}}
	forecast := accepted(api.StandingsAPI.ForecastMatch(ctx, club).ForecastRequest(duel).Execute())
	fmt.Printf("Ann's chance is %.2f\n", forecast.Sides[0].WinProbability)
	holdCup(ann, bo)

	accepted(api.SeasonsAPI.CloseSeason(ctx, club, season.Id).Execute())
	honours := accepted(api.StandingsAPI.GetHonours(ctx, club).Execute()).Seasons[0]
	fmt.Printf("%s wins %s\n", honours.Podium[0].Player.Name, honours.Name)
	for _, change := range accepted(api.FeedAPI.ListChanges(ctx, club).Execute()).Items {
		if kind := change.Kind.ChangeKind; kind != nil && *kind == db.CHANGEKIND_RESULT {
			fmt.Printf("A result was %s\n", *change.Cause.FeedCause)
		}
	}
}
