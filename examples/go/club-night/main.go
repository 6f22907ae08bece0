// Records a club night with the client that openapi-generator makes of the spec, and reads the feed.
// Set DUELBOOK_URL, DUELBOOK_CLUB and DUELBOOK_TOKEN, a scorer's. docs/clients.md has the steps.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"strings"

	db "examples/duelbook"
)

var (
	club = os.Getenv("DUELBOOK_CLUB")
	ctx  = context.WithValue(context.Background(), db.ContextAccessToken, os.Getenv("DUELBOOK_TOKEN"))
	api  = db.NewAPIClient(&db.Configuration{
		Servers: db.ServerConfigurations{{URL: os.Getenv("DUELBOOK_URL")}},
	})
)

// problemOf gives the refusal in an error, and ends the program on any other error.
func problemOf(err error) db.Problem {
	var refusal *db.GenericOpenAPIError
	if errors.As(err, &refusal) {
		if problem, ok := refusal.Model().(db.Problem); ok {
			return problem
		}
	}
	log.Fatal(err)
	return db.Problem{}
}

func accepted[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		log.Fatal(problemOf(err).Detail)
	}
	return answer
}

func addPlayer(name string) {
	_, _, err := api.PlayersAPI.CreatePlayer(ctx, club).PlayerDraft(db.PlayerDraft{Name: name}).Execute()
	if err == nil {
		return
	}
	if code := problemOf(err).Code.ErrorCode; code == nil || *code != db.ERRORCODE_NAME_TAKEN {
		log.Fatal(problemOf(err).Detail)
	}
}

func record(play db.Play, names ...string) *db.Match {
	match := db.MatchDraft{PlayedOn: "2026-03-14", Play: play}
	for _, name := range names {
		match.Players = append(match.Players, db.PtrString(name))
	}
	return accepted(api.MatchesAPI.CreateMatch(ctx, club).MatchDraft(match).Execute())
}

func recordStupefy() {
	houses := []db.House{db.HOUSE_GRYFFINDOR, db.HOUSE_HUFFLEPUFF, db.HOUSE_RAVENCLAW, db.HOUSE_SLYTHERIN}
	cards := db.NewStupefyPointCards()
	cards.SetGryffindor(190)
	cards.SetHufflepuff(230)
	cards.SetRavenclaw(160)
	cards.SetSlytherin(40)
	seats := []db.StupefyHolding{{}, {Potions: db.PtrInt32(2)}, {Potions: db.PtrInt32(1)}, {}}
	play := db.NewStupefyPlay("stupefy")
	play.SetSetup(db.StupefySetup{Houses: houses})
	play.SetRules(db.StupefyRules{PotionMasterPoints: db.PtrInt32(100)})
	play.SetSheet(db.StupefySheet{PointCards: cards, Seats: seats})
	record(db.StupefyPlayAsPlay(play), "Ann", "Bo", "Cy", "Dee")
}

func recordMagistrar() {
	placings := []db.Placing{{Seats: []int32{0}}, {Seats: []int32{1}}}
	placings[0].SetScore(4)
	placings[1].SetScore(7)
	record(db.MagistrarPlayAsPlay(&db.MagistrarPlay{Game: "magistrar", Placings: placings}), "Cy", "Ann")
}

func logDarkArts() {
	duel := record(db.DarkArtsPlayAsPlay(db.NewDarkArtsPlay("dark_arts")), "Ann", "Dee").DarkArtsMatch
	send := func(moves ...db.DarkArtsMove) (*db.Match, *http.Response, error) {
		added := db.NewDarkArtsNewMoves("dark_arts", moves)
		added.SetVersion(duel.Version)
		return api.MatchesAPI.AddMoves(ctx, club, duel.Id).NewMoves(db.DarkArtsNewMovesAsNewMoves(added)).Execute()
	}

	tooSoon := db.DarkArtsMoveTurn{Type: "turn", Seat: 1, Attack: db.PtrInt32(2)}
	if _, _, err := send(db.DarkArtsMove{DarkArtsMoveTurn: &tooSoon}); err != nil {
		problem := problemOf(err)
		violation, _ := problem.Violation.MarshalJSON()
		fmt.Printf("Move %d is refused: %s\n", problem.GetMoveIndex(), strings.Trim(string(violation), `"`))
	}

	won := db.DarkArtsMove{DarkArtsMoveDeclareRound: db.NewDarkArtsMoveDeclareRound(0, "declare_round")}
	accepted(send(won, won, won))
}

func describe(match db.Match) (string, db.Outcome) {
	switch it := match.GetActualInstance().(type) {
	case *db.StupefyMatch:
		return fmt.Sprintf("Stupefy!, %d for the potion master", it.Rules.GetPotionMasterPoints()), it.GetOutcome()
	case *db.MagistrarMatch:
		return "Magistrar", it.GetOutcome()
	case *db.DarkArtsMatch:
		return fmt.Sprintf("Dark Arts in %d rounds", len(it.Rounds)), it.GetOutcome()
	case *db.OtherMatch:
		return it.Title, it.GetOutcome()
	default:
		return "A game that is newer than this client", db.Outcome{}
	}
}

func printMatches() {
	for request := api.MatchesAPI.ListMatches(ctx, club).Limit(2); ; {
		page := accepted(request.Execute())
		for _, match := range page.Items {
			game, outcome := describe(match)
			var scores []string
			for _, side := range outcome.Sides {
				if score := side.Score.Get(); score != nil {
					scores = append(scores, fmt.Sprint(*score))
				}
			}
			fmt.Printf("%s: %s\n", game, strings.Join(scores, " to "))
		}
		if page.Next.Get() == nil {
			return
		}
		request = request.After(page.GetNext())
	}
}

func countNewResults() (count int) {
	for request := api.FeedAPI.ListChanges(ctx, club).Limit(5); ; {
		page := accepted(request.Execute())
		for _, change := range page.Items {
			if cause := change.GetCause().FeedCause; cause != nil && *cause == db.FEEDCAUSE_ENTERED {
				count++
			}
		}
		if !page.More {
			return count
		}
		request = request.After(page.Next)
	}
}

func main() {
	for _, name := range []string{"Ann", "Bo", "Cy", "Dee"} {
		addPlayer(name)
	}
	recordStupefy()
	recordMagistrar()
	logDarkArts()
	printMatches()

	for _, row := range accepted(api.StandingsAPI.GetStandings(ctx, club).Execute()).Rows {
		fmt.Printf("%d. %s, %g points\n", row.GetRank(), row.Player.Name, row.Points)
	}
	fmt.Printf("The feed has %d new results\n", countNewResults())
}
