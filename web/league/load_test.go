package main

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/run/league"
	"lawfall/web/league/store"
)

func benchBoth(b *testing.B, bench func(b *testing.B, database string)) {
	b.Run("SQLite", func(b *testing.B) { bench(b, sqlite(b)) })
	b.Run("PostgreSQL", func(b *testing.B) { bench(b, postgreSQL(b)) })
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	for name, i := range map[string]int{"median-ms": len(times) / 2, "p99-ms": len(times) * 99 / 100, "worst-ms": len(times) - 1} {
		b.ReportMetric(times[i].Seconds()*1000, name)
	}
	var load float64
	must(fmt.Sscan(string(must(os.ReadFile("/proc/loadavg"))(b)), &load))(b)
	b.ReportMetric(load, "load")
	b.ReportMetric(0, "ns/op")
}

func residentMB(b *testing.B, pid int) (mb float64) {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)))(b)), "VmRSS:")
	must(fmt.Sscan(rest, &mb))(b)
	return mb / 1024
}

// BenchmarkRelay times every command from its runner's game to each rival's, through the real program and its disk.
func BenchmarkRelay(b *testing.B) {
	const rooms, seats, every, seconds = 100, 10, time.Second / 5, 45
	const turns = int(seconds * time.Second / every)
	type racer struct {
		*runner
		given [turns]atomic.Int64 // when, in nanoseconds since the start
		heard map[string]int      // the turns of each rival
		times []time.Duration
		lock  sync.Mutex
	}
	benchBoth(b, func(b *testing.B, database string) {
		command := program(database, "--countdown=100ms", "--crowd=1000")
		address, began := launch(b, command), time.Now()
		var racers []*racer
		var byEntry sync.Map
		for n := range rooms {
			var room string
			var runners []*runner
			for seat := range seats {
				c, r := enrol(b, address, fmt.Sprint(n, "/", seat)), &racer{heard: map[string]int{}}
				if seat == 0 {
					room = must(c.Open(league.Opening{Kind: league.Contest}))(b).ID
				}
				check(b, c.Order(room, league.Order{Do: league.Join}))
				r.runner = &runner{b, c, c.Follow(room, func(news *league.News) {
					r.lock.Lock()
					defer r.lock.Unlock()
					for _, p := range news.Progress {
						rival, _ := byEntry.Load(p.Entry)
						for ; rival != r && r.heard[p.Entry] < p.Turns; r.heard[p.Entry]++ {
							r.times = append(r.times, time.Since(began)-time.Duration(rival.(*racer).given[r.heard[p.Entry]].Load()))
						}
					}
				}), room}
				b.Cleanup(r.Close)
				racers, runners = append(racers, r), append(runners, r.runner)
			}
			setOff(b, 1, runners...)
		}

		commands := slices.Repeat([]game.Command{{Verb: game.Wait}}, turns)
		var playing sync.WaitGroup
		for _, r := range racers {
			entry := r.own().Entry
			byEntry.Store(entry, r)
			playing.Go(func() {
				first := time.Now().Add(rand.N(every))
				for turn := range turns {
					time.Sleep(time.Until(first.Add(time.Duration(turn) * every)))
					r.given[turn].Store(int64(time.Since(began)))
					r.Play(league.Play{Entry: entry, Commands: commands[:turn+1], Spot: league.Spot{0, 2, 1, int64(turn % 80), 30, 400, 500}})
				}
			})
		}
		for third := range 3 {
			time.Sleep(seconds * time.Second / 3)
			b.ReportMetric(residentMB(b, command.Process.Pid), fmt.Sprintf("MB-at-%ds", (third+1)*seconds/3))
		}
		playing.Wait()
		var times []time.Duration
		for _, r := range racers {
			until(b, "every command to reach every rival", func() bool {
				r.lock.Lock()
				defer r.lock.Unlock()
				return len(r.times) == turns*(seats-1)
			})
			times = append(times, r.times...)
		}
		reportTimes(b, times)
		_, _ = command.Process.Kill(), command.Wait()
		b.ReportMetric((command.ProcessState.UserTime()+command.ProcessState.SystemTime()).Seconds()/seconds, "server-cores")
	})
}

// fillBoard puts that many players' runs on a seed's board, in an order that is not their ids'.
func fillBoard(t testing.TB, database string, runs int) (board string) {
	check(t, must(store.Open(t.Context(), database))(t).Close())
	driver, source, blob := "sqlite", "file:"+strings.ReplaceAll(database, "?", "%3F")+"?_pragma=synchronous(off)&_pragma=cache_size(-600000)", "zeroblob(1)"
	if strings.HasPrefix(database, "postgres") {
		driver, source, blob = "pgx", database, "'x'::bytea"
	}
	db := must(sql.Open(driver, source))(t)
	defer db.Close()
	board = store.Settings("seed=ash").Query()
	must(db.Exec(fmt.Sprintf(`INSERT INTO runs WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		SELECT 'r' || (i + 1000000000), 'p' || (i + 1000000000), 'Runner ' || i, '', 'witch', 'won', 7, 1000, i * 7919 %% %d / 2, $1, TRUE, FALSE, 0, '', 0, 0, 0, 0, %s, NULL FROM n`, runs, runs, blob), board))(t)
	must(db.Exec("INSERT INTO places SELECT board, FALSE, player, clock, id FROM runs"))(t)
	return board
}

func TestPagesOfABoardJoinUpAcrossTies(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		const runs = 3 * store.PageRows
		board, asker := fillBoard(t, database, runs), start(t, database, options()).stranger()
		var rows []league.Run
		seen := map[string]bool{}
		for page := (league.Board{}); rows == nil || page.Next != ""; rows = append(rows, page.Rows...) {
			if page = must(asker.Board(board, false, page.Next))(t); len(page.Rows) != store.PageRows {
				t.Fatalf("a page has %d rows", len(page.Rows))
			}
		}
		for i, row := range rows {
			if seen[row.ID] = true; row.Place != i+1 || int(row.Time) != i/2 {
				t.Errorf("row %d is %+v", i, row)
			}
		}
		if len(seen) != runs {
			t.Errorf("the pages hold %d of %d runs", len(seen), runs)
		}
	})
}

// BenchmarkBoard times pages from all over a board, as JSON over HTTP.
func BenchmarkBoard(b *testing.B) {
	const runs, pages = 1_000_000, 1000
	benchBoth(b, func(b *testing.B, database string) {
		board := fillBoard(b, database, runs)
		address := launch(b, program(database, "--crowd=1000")) + "api/board?of=" + url.QueryEscape(board)
		var times []time.Duration
		for range pages {
			began := time.Now()
			_, page := get(b, fmt.Sprintf("%s&after=0.%d.p", address, rand.N(runs/2-store.PageRows)))
			if times = append(times, time.Since(began)); strings.Count(page, `"place"`) != store.PageRows {
				b.Fatal(page)
			}
		}
		reportTimes(b, times)
	})
}
